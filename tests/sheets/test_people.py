import csv
import io
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from aftermeet.sheets.people import read_people
from aftermeet.sheets.workbook import MOST_ROWS, MOST_UNPACKED_BYTES
from aftermeet_agents.domain.errors import BadInput
from aftermeet_agents.domain.people import Person

BEN = Person(name="Ben Ito", email="ben@example.org")


def read(text):
    return read_people(text.encode(), "people.csv")


def workbook(*sheets):
    book = Workbook()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def archive(content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr("xl/workbook.xml", content)
    return saved.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nFull Name;E-mail Address\nBen Ito;ben@example.org",
        "Our team, spring\n\nName\n 이메일 (회사) \t성명\nben@example.org\tBen Ito",
        "Title,First Name,Last Name,E-mail Address\nMr.,Ben,Ito,ben@example.org",
        "First Name,Last Name,E-mail 1 - Label,E-mail 1 - Value\nBen,Ito,Work,ben@example.org ::: b@example.org",
        "Name,Surname,Email\nBen,Ito,Ben <ben@example.org>",
        "```\n| Name | Email |\n| --- | --- |\n| Ben Ito | mailto:ben@example.org |\n```",
        "name,email,role\nname,email,role\nBen Ito,ben@example.org,N/A",
        "Ben Ito,ben@example.org",
    ],
)
def test_layouts_and_header_spellings(text):
    result = read(text)
    assert (result.people, result.skipped) == ((BEN,), ())


def test_korean_columns_give_a_whole_name_and_every_title():
    result = read_people("성,이름,별칭,직급,직책\n김,민수,Minsu; MS|민수르,과장,팀장".encode("cp949"), "a.csv")
    assert result.people == (Person(name="김민수", aliases=("Minsu", "MS", "민수르"), role="과장, 팀장"),)


def test_each_row_left_out_is_reported_with_its_number():
    result = read(
        "name,email\nBen Ito,ben@example.org\n\nBirch\n,c@example.org\nDee,dee@\nben ito,BEN@example.org\n"
        "Ben Ito,other@example.org\nIto, Al,al@example.org\nEve,,eve@example.org"
    )
    assert result.people == (BEN, Person(name="Birch"), BEN.but(email="other@example.org"))
    assert result.skipped == (
        "Row 5 was skipped: it has no name.",
        "Row 6 was skipped: “dee@” is not an email address.",
        "Row 7 was skipped: it repeats ben ito from row 2.",
        "Row 9 was skipped: “Al” is not an email address.",
        "Row 10 was skipped: eve@example.org is not in the email column.",
    )


def test_a_workbook_is_read_from_the_sheet_that_has_the_table():
    data = workbook([["Read me"]], [["Team"], [], [None, "Name", "Email"], [None, "Ben Ito", BEN.email], [1, None, 2]])
    result = read_people(data, "a.xlsx")
    assert (result.people, result.skipped) == ((BEN,), ("Row 5 was skipped: it has no name.",))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "empty"),
        (lambda: b"name,email\n", "nobody"),
        (lambda: b"a,b\n1,2", "no header row"),
        (lambda: b'name,email\nAl,a@example.org\n"Ben,b@example.org\nCy,c@example.org', "row 3 that is never closed"),
        (lambda: b"name\n" + b"a\n" * MOST_ROWS, "50,000 rows"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1", r"old \.xls"),
        (lambda: workbook([["name"]])[:900], "damaged"),
        (lambda: archive(b"x"), "not an xlsx"),
        (lambda: archive(bytes(MOST_UNPACKED_BYTES + 1)), "30 MB"),
    ],
)
def test_a_bad_file_names_the_cause(make, cause):
    with pytest.raises(BadInput, match=f"“team”.*{cause}"):
        read_people(make(), "team")


@given(
    st.lists(st.sampled_from(["Ito, Ben", "김민수", 'Al "Ace" Roe', "O'Neil; Jo", "=Cy"]), min_size=1, unique=True),
    st.sampled_from(",;\t|"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp949"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.permutations([0, 1, 2]),
)
def test_how_a_sheet_is_saved_changes_nothing(names, separator, encoding, quoting, order):
    people = tuple(Person(name=name, email=f"p{n}@example.org", role="a, b") for n, name in enumerate(names))
    rows = [("name", "email", "role"), *((p.name, p.email, p.role) for p in people)]
    csv.writer(text := io.StringIO(), delimiter=separator, quoting=quoting).writerows(
        [r[i] for i in order] for r in rows
    )
    assert read_people(text.getvalue().encode(encoding), "a").people == people
