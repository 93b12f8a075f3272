"""Code changes file only on evidence. See conftest.py for the marks."""

import pytest

LICENCE = "// Copyright the shop authors. Licensed under the Apache License, Version 2.0; see LICENSE.\n"
IMPORTS = "import java.util.List;\nimport java.util.Map;\nimport java.util.Set;\n"
SCALE = "// «c»Rounds down.\nint scale(int v) {\nif (v > «a»7) {\nreturn v * «b»3 / limit;\n}\nreturn v;\n}\n"
STEPS = "int total = price * «a»12;\ntotal += fee(total, «b»3);\nledger.record(owner, total, today());\n"


def door(top="", members="", body=""):
    return f"{top}class Door {{\n{members}void open() {{\nswing();\n{body}latch();\n}}\n}}\n"


def oven(top="", members="", body=""):
    return f"{top}class Oven {{\n{members}void start() {{\nheat();\n{body}glow();\n}}\n}}\n"


def from_door_to_oven(old, new):
    return {"Door.java": door(**old), "Oven.java": oven()}, {"Door.java": door(), "Oven.java": oven(**new)}


def equals(kind, field):
    return (
        f"public boolean «x»equals(Object o) {{\nif (!(o instanceof {kind})) return false;\n"
        f"{kind} other = ({kind}) o;\nreturn {field} == other.{field};\n}}\n"
    )


LOOK_ALIKES = {
    "import": {"top": "«x»import java.util.List;\n"},
    "several imports": {"top": f"«x»{IMPORTS}"},
    "comment": {"body": "«x»// beep(3);\n"},
    "statement": {"body": '«x»System.out.println("done " + n);\n'},
    "catch": {"body": "try {\nrest();\n} catch (InterruptedException e) {\n«x»e.printStackTrace();\n}\n"},
    "unused field": {"members": "«x»private static final long serialVersionUID = 1L;\n"},
    "short usual method": {"members": "«x»public int hashCode() {\nreturn 1;\n}\n"},
}
ALIKE_MEMBERS = {
    "constructor": ("«x»private Door() {\nsuper();\n}\n", "«x»private Oven() {\nsuper();\n}\n"),
    "equals": (equals("Door", "width"), equals("Oven", "heat")),
    "namesake": ("«x»public int size() {\nreturn width;\n}\n", "«x»public int size() {\nreturn trays;\n}\n"),
}


@pytest.mark.parametrize("columns", [True, False])
@pytest.mark.parametrize("case", LOOK_ALIKES)
def test_a_look_alike_in_another_file_is_a_fix_and_a_new_finding(followed, case, columns):
    before, after = from_door_to_oven(LOOK_ALIKES[case], LOOK_ALIKES[case])
    assert followed(before, after, columns=columns).fates == {"-x deleted", "+x"}


@pytest.mark.parametrize("case", ALIKE_MEMBERS)
def test_so_is_a_member_that_any_type_might_have(followed, case):
    old, new = ALIKE_MEMBERS[case]
    assert followed(*from_door_to_oven({"members": old}, {"members": new})).fates == {"-x deleted", "+x"}


def test_a_new_file_does_not_inherit_a_look_alike(followed):
    parts = {
        "top": "«i»import java.util.List;\n",
        "body": '«c»// beep(3);\n«s»System.out.println("done " + n);\n',
    }
    result = followed({"Door.java": door(**parts)}, {"Door.java": door(), "Oven.java": oven(**parts)})
    assert result.fates == {"-i deleted", "-c deleted", "-s deleted", "+i", "+c", "+s"}


@pytest.mark.parametrize(("old", "new"), [("Door.java", "Oven.java"), ("a/Part.java", "b/Part.java")])
def test_a_licence_and_imports_do_not_make_one_file_of_two(followed, old, new):
    top, kept = f"{LICENCE}«x»{IMPORTS}", {"Kept.java": "class Kept {}\n"}
    result = followed({old: door(top), **kept}, {new: oven(top), **kept})
    assert result.fates == {"-x file_removed", "+x"}


def test_a_file_that_moved_keeps_its_imports_findings(followed):
    top, kept = "«x»import java.util.List;\n", {"Kept.java": "class Kept {}\n"}
    result = followed(
        {"a/Door.java": door(top), **kept}, {"b/Door.java": door(top, body="beep();\n"), **kept}
    )
    assert result.fates == {"x"}


def test_a_look_alike_does_not_hide_a_move_within_the_file(followed):
    line = '«x»System.out.println("done " + n);\n'
    before = {"Door.java": door(members="void shut() {\n}\n", body=line), "Oven.java": oven()}
    after = {
        "Door.java": door(members=f"void shut() {{\n{line}}}\n"),
        "Oven.java": oven(body=line.replace("«x»", "«y»")),
    }
    assert followed(before, after).fates == {"x", "+y"}


MOVED_METHODS = {
    "as it was": SCALE,
    "under another name": SCALE.replace("scale", "stretch"),
    "with its variable renamed": SCALE.replace("v", "amount"),
    "made static": SCALE.replace("int scale(", "static int scale(Door door, ").replace("limit", "door.limit"),
}


@pytest.mark.parametrize("columns", [True, False])
@pytest.mark.parametrize("case", MOVED_METHODS)
def test_a_moved_method_takes_its_findings_and_comment_along(followed, case, columns):
    before, after = from_door_to_oven({"members": SCALE}, {"members": MOVED_METHODS[case]})
    assert followed(before, after, columns=columns).fates == {"a", "b", "c"}


def test_a_class_that_gets_a_file_of_its_own(followed):
    result = followed(
        {"Door.java": door() + oven(members=SCALE)}, {"Door.java": door(), "Oven.java": oven(members=SCALE)}
    )
    assert result.fates == {"a", "b", "c"}


def test_a_long_run_of_statements_is_no_chance(followed):
    assert followed(*from_door_to_oven({"body": STEPS}, {"body": STEPS})).fates == {"a", "b"}


def test_code_is_extracted_to_another_file_and_inlined_from_it(followed):
    line = "bell.ring(volume * «a»3, true);\n"
    whole = {"Door.java": door(body=line), "Oven.java": oven()}
    split = {
        "Door.java": door(body="Oven.chime();\n"),
        "Oven.java": oven(members=f"void chime() {{\n{line}}}\n"),
    }
    assert followed(whole, split).fates == followed(split, whole).fates == {"a"}


def test_a_field_moves_where_its_users_follow_it(followed):
    field = "static int «a»max_turns = 12;\n"
    before = {"Door.java": door(members=field, body="turn(max_turns);\n"), "Oven.java": oven()}
    moved = {"Door.java": door(body="turn(Oven.max_turns);\n"), "Oven.java": oven(members=field)}
    made_local = {**moved, "Door.java": door(body="int max_turns = load();\nturn(max_turns);\n")}
    assert followed(before, moved).fates == {"a"}
    assert "+a" in followed(before, made_local).fates


def test_python(followed):
    parts = "«i»import os\n«g»maxTurns = 12\ndef «f»turnAll(doors):\n    return [d.turn() for d in doors]\n"
    main = "def main():\n    print(turnAll([]), maxTurns)\n"
    after = {"app.py": f"from parts import maxTurns, turnAll\n{main}", "parts.py": parts}
    assert followed({"app.py": parts + main}, after).fates == {"-i deleted", "+i", "g", "f"}


def test_an_inlined_body_is_not_taken_for_the_callers_own_statements(followed):
    body = "    if ready:\n        result = load(name)\n        «a»return result\n    return None\n"
    before = (
        f"def get():\n    try:\n        return _get()\n    except E:\n        fail()\n\n\ndef _get():\n{body}"
    )
    assert followed(before, f"def get():\n{body}", name="a.py").fates == {"a"}
