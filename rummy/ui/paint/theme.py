"""The colours of a quiet card room."""

TEXT, MUTED, DISABLED = "#FFF8E7", "#BCD6CB", "#8FAEA3"
BAR, PANEL, BORDER, SUNK = "#08211F", "#0C302C", "#2B5B52", "#061B19"
BRASS, GOLD, ON_GOLD = "#8C7436", "#F2C75C", "#1C1705"
MAIN_BUTTON = ("#FADB82", "#E8B340")
BUTTON = ("#28665B", "#1B4F47")
NEW, BETTER, WARNING = "#8FD8FF", "#8CE6B4", "#FF9E8A"
CONFETTI = (GOLD, TEXT, WARNING, NEW, BETTER)
FOCUS = "#FFFFFF"
SHADE = "#00120E"
WELL, WELL_EDGE = "#03211C42", "#9FD8BE29"

CARD, CARD_EDGE = "#FFFCF4", "#A9A290"
BLACK, RED = "#171B26", "#C4142B"
JOKER_CARD, PLUM = "#F3E9FB", "#622A78"
# By suit, and then for a joker that stands for no suit.
TWO_COLOURS = (BLACK, RED, RED, BLACK, PLUM)
FOUR_COLOURS = (BLACK, RED, "#1259C3", "#0B7336", PLUM)

# The score sheet is paper.
PAPER = ("#FFFAEC", "#F7EED6")
INK, FAINT_INK, RULED, HIGHLIGHT = "#1D2A28", "#55635E", "#DDD2B4", "#FADF92"

# From the centre to the edge.
FELTS = {
    "green": ("#17654F", "#0A3A32"),
    "blue": ("#1B5878", "#0C2E44"),
    "wine": ("#74293A", "#3D1420"),
    "slate": ("#45525A", "#20282E"),
}
# The ground and the pattern. The deck is drawn in the first.
BACKS = {
    "red": ("#8E1B34", "#651026"),
    "blue": ("#22468F", "#162E66"),
    "green": ("#146B4C", "#0B4833"),
    "plum": ("#622A78", "#431A55"),
}
# Each person's colour on the felt, and on paper.
PEOPLE = {
    "you": (GOLD, "#B37A08"),
    "mabel": ("#F7B0C4", "#C2456E"),
    "otto": ("#C3B8FF", "#6250C4"),
    "ines": ("#8CE6B4", "#1F8A5B"),
    "ravi": ("#8FD8FF", "#2478B0"),
    "june": ("#FFC49A", "#C05A1C"),
    "finn": ("#A8BEFF", "#3450B8"),
    "kofi": ("#D3E59A", "#6B7F1C"),
    "noor": ("#EDB0F0", "#9A3FA0"),
    "leo": ("#A9DCD2", "#3A7D72"),
    "mei": ("#FF9E9E", "#C23838"),
    "heart": ("#FF9E9E", "#C23838"),
    "diamond": ("#7FE6E6", "#12858C"),
    "club": ("#CDE87A", "#628A14"),
    "brown-hair": ("#A9DCD2", "#3A7D72"),
    "long-hair": ("#EDB0F0", "#9A3FA0"),
    "red-hair": ("#A8BEFF", "#3450B8"),
    "white-beard": ("#DCE3E8", "#566872"),
    "dark-beard": ("#E3D6A0", "#7D6C22"),
}
