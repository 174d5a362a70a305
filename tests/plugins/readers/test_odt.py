import pytest

import holsum

STYLES = (
    '<style:style style:name="Caption"/>'
    '<style:style style:name="P1" style:parent-style-name="Caption"/>'
    '<style:style style:name="Up"><style:text-properties style:text-position="super 58%"/>'
    '</style:style><style:style style:name="No"><style:text-properties text:display="none"/>'
    '</style:style><style:style style:name="New"><style:paragraph-properties'
    ' fo:break-before="page"/></style:style>'
    '<style:style style:name="B"><style:text-properties fo:font-weight="bold"/></style:style>'
)


@pytest.fixture
def odt(write_odt, tmp_path):
    return lambda body, **options: write_odt(tmp_path / "a.odt", body, STYLES, **options)


def test_elements_and_styles_give_roles(odt, read):
    path = odt(
        "<text:table-of-content><text:p>The wall 3</text:p></text:table-of-content>"
        '<text:list><text:list-item><text:h text:outline-level="2">The wall</text:h>'
        "<text:p>Masons<text:s/>laid it.<text:note><text:note-citation>1</text:note-citation>"
        "<text:note-body><text:p>In May.</text:p></text:note-body></text:note></text:p>"
        '</text:list-item></text:list><text:p>It stands.<draw:frame><text:p text:style-name="P1">'
        "In 1934.</text:p></draw:frame></text:p>"
        "<table:table-cell><text:p>4,000</text:p></table:table-cell>"
    )
    assert read(path) == [
        "contents: The wall 3",
        "# The wall",
        "item: Masons laid it.",
        "note: In May.",
        "It stands.",
        "caption: In 1934.",
        "table: 4,000",
    ]


def test_only_what_is_shown_is_read(odt, read):
    path = odt(
        "<text:tracked-changes><text:p>Deleted.</text:p></text:tracked-changes>"
        '<text:section text:display="none"><text:p>A draft.</text:p></text:section>'
        "<text:p>It is<office:annotation><text:p>Is it?</text:p></office:annotation> 10"
        '<text:span text:style-name="Up">2</text:span><text:span text:style-name="No">0</text:span>'
        ' by <draw:frame><draw:object xlink:href="./Object 1"/></draw:frame> metres.</text:p>',
        more={"Object 1/content.xml": "<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>"},
    )
    assert read(path) == ["It is 10² by 1/2 metres."]


def test_pages_are_counted(odt, split):
    path = odt(
        "<text:p>It turns. <text:soft-page-break/>It grinds.</text:p>"
        '<text:p text:style-name="New">It rests.</text:p>'
    )
    assert [s.page for s in split(path)] == [1, 2, 3]


def test_a_password_and_endless_nesting_are_named(odt, split):
    with pytest.raises(holsum.HolsumError, match="encrypted"):
        split(odt("", more={"META-INF/manifest.xml": "<manifest:encryption-data/>"}))
    with pytest.raises(holsum.HolsumError, match="nested too deeply"):
        split(odt("<text:list>" * 5000 + "</text:list>" * 5000))


def test_a_bold_opening_is_a_heading(odt, read):
    path = odt('<text:p><text:span text:style-name="B">Repairs.</text:span> Ada pays.</text:p>')
    assert read(path) == ["# Repairs.", "Ada pays."]
