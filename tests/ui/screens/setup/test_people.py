from tests.ui.screens.setup.test_setup import seats, setup


def named(player, control, name):
    player.click(*control.split())
    player.type(name)
    player.click("done")


def people(player):
    return {person.name: person.id for person in player.app.settings.people}


def test_two_people_are_named_given_portraits_and_told_apart(sit):
    player = setup(sit)
    named(player, "game:gin rename:0", "Ann")
    named(player, "add-person portrait:otto", "ann")
    player.click("deal")
    assert seats(player.game) == [("Ann", "human"), ("ann 2", "human")]
    assert sit().sitting.portraits == ("you", "otto")
    assert [person.id for person in player.sitting.people.values()] == [*people(player).values()]


def test_adding_a_person_never_takes_over_one_who_is_absent(sit):
    player = setup(sit)
    named(player, "add-person", "Bob")
    before = people(player)
    player.click("remove:2", "add-person")
    player.type("Cy")
    named(player, "person:new", "Cy")
    assert people(player).items() > before.items() and len(people(player)) == 3
    player.click("other:2", f"person:{before['Bob']}", "deal")
    assert (player.sitting.people[2].id, player.game.seats[2].name) == (before["Bob"], "Bob")


def test_a_name_that_is_cancelled_or_empty_changes_no_one(sit):
    player = setup(sit)
    for control in ("rename:0", "add-person"):
        player.click(control)
        player.press("backspace", "enter")
        player.type("Zed")
        player.click("cancel")
    player.click("deal")
    assert seats(player.game) == [("You", "human"), ("Mabel", "normal")]
    assert list(people(player)) == ["You"]


def test_any_seat_can_be_the_computers_but_not_all(sit):
    player = setup(sit)
    player.click("other:0")
    assert not player.app.page.find("person:computer")
    named(player, "cancel seat:1 seat-person", "Bob")
    named(player, "other:0 person:computer seat:0 level:normal seat:0", "Hal")
    player.click("deal")
    assert seats(player.game) == [("Hal", "normal"), ("Bob", "human")]


def test_no_one_is_called_you_in_company(sit):
    player = setup(sit)
    named(player, "game:gin add-person", "Bob")
    player.click("deal")
    assert [seat.name for seat in player.game.seats] == ["Player 1", "Bob"]


def test_people_are_merged_and_removed_but_never_the_last(sit):
    player = sit()
    named(player, "menu people add-person", "Bob")
    named(player, "add-person", "Cy")
    you, bob, cy = people(player).values()
    player.click(f"merge:{you}", f"person:{bob}", "merge", f"remove:{cy}", "remove")
    assert not player.app.page.find(f"remove:{bob}")
    again = sit()
    assert (people(again), again.app.settings.owner(you)) == ({"Bob": bob}, bob)
    assert "Bob is playing Mabel" in again.reads()
