"""What screens are built from: the page, controls, widgets and dialogs."""
