from importlib import import_module
from unicodedata import normalize

import pytest

import holsum
from holsum.packs.profiles import read_profiles

INVENTED = "Zo kalo mi tavi zo brenu. Mi sola zo tavi ek kalo. Ek brenu mi zo lumi."


def detected(source, packs=None):
    return holsum.summarize(source, packs=packs).language


@pytest.mark.parametrize(
    "text",
    [
        # Odia, Cherokee, Greenlandic and Navajo, model-written; then no language at all.
        "ନୂଆ ପୋଲ ଗତକାଲି ସହରରେ ଖୋଲାଗଲା।",
        "ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ ᎠᏂᏴᏫᏯ",
        "Ikaartarfik nutaaq ippassaq illoqarfimmi ammarneqarpoq. Innuttaasut nuannaarput, meeqqallu"
        " atuarfimmukarnissaat ajornannginnerulerpoq. Naalakkersuisut oqarput sanaartorneq"
        " ukiuni marlunni ingerlanneqarsimasoq, aningaasartuutillu annertoorujussuusimallutik.",
        "Naʼníʼá ániidígíí adą́ą́dą́ą́ʼ kintahdi ąą ályaa. Diné baa dahózhǫ́, áłchíní óltaʼgóó"
        " tʼáá hazhóʼó deíkááh. Béésh bąąh dah siʼání éí naaki nááhai yindaashnish daaní.",
        "Xq vrrk plomb tzzu. " * 30,
    ],
)
def test_text_without_a_pack_gets_the_generic_one_and_a_note(text, caplog):
    assert detected(text) == "und"
    assert "name it with -l" in caplog.text


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "Good speaker, fun to set up"),
        ("en", "THE NORTH PIER IS CLOSED UNTIL FRIDAY"),
        ("en", "The word 你好 means hello, and the angle α equals β."),
        ("en", "Alexa is amazing"),
        ("en", "Fun toy"),
        ("de", "Akku hält nicht lange"),
        ("fr", "Livraison rapide"),
        ("sv", "Vi kör Docker Compose och Kubernetes Ingress Controller på Amazon Web Services"),
        ("zh", "我们用 Docker Compose 部署 PostgreSQL 和 Redis。Ingress 负责转发 HTTP request。"),
        ("ja", "Docker Compose で PostgreSQL と Redis を起動する"),
        ("en", "The minister wrote on Friday that he would resign: Я ухожу в отставку сегодня."),
        ("sr", "Нoви мoст je jучe oтвoрeн у цeнтру грaдa и мoжe сe прeћи пeшкe."),  # Latin a, e, o.
        ("ru", "Вчера купил Apple iPhone 15 Pro Max, Apple Watch Ultra и AirPods Pro with MagSafe"),
        ("hi", "Samsung Galaxy फोन बहुत अच्छा है"),
        ("ny", "Anthu akusangalala chifukwa ana akupita kusukulu mosavuta."),
    ],
)
def test_short_text_and_text_thick_with_names(code, text):
    assert detected(text) == code


def test_a_paper_that_opens_with_an_abstract_in_another_language(english):
    abstract = (
        "Resumo. Este artigo descreve a restauração de um moinho de maré e os seus efeitos sobre a"
        " economia da vila. Os resultados mostram que o número de visitantes duplicou. "
    )
    assert detected(abstract * 3 + english.read_text("utf-8")) == "en"


def test_detection_parses_only_the_pack_that_wins(monkeypatch, swedish):
    module, parsed = import_module("holsum.packs.catalog"), []
    read = module.read_settings
    monkeypatch.setattr(
        module,
        "read_settings",
        lambda text, path: parsed.append(path.parent.name) or read(text, path),
    )
    module.forget_packs()
    assert detected(swedish) == "sv"
    assert parsed == ["sv", "und"]


def test_every_built_in_pack_has_a_profile():
    built_in = holsum.load_pack("und").folder.parent
    profiled = {profile.code for profile in read_profiles(built_in / "profiles.npz")}
    own = {path.parent.name for path in built_in.glob("*/profile.npz")}
    assert profiled | own == {pack.code for pack in holsum.list_packs()} - {"und"}


def test_an_old_pack_for_a_language_that_is_now_built_in(write_pack):
    words = "ndi, kuti, ku, a, ya, kwa, wa, la, cha, ndipo, pa, za, chifukwa, koma, palibe, komanso"
    folder = write_pack(f"format: 1\ncode: chewa-x\nstop_words: {{common: [{words}]}}")
    text = (
        "Mlatho wa mzinda unatsegulidwa dzulo ndipo anthu akusangalala chifukwa ana akupita ku"
        " sukulu. Koma boma la dziko lati palibe ndalama za msewu kuti ntchito ya pa mtsinje ithe."
    )
    assert (detected(text), detected(text, folder)) == ("ny", "chewa-x")


@pytest.mark.parametrize(
    ("settings", "plugin"),
    [
        ("code: qab\nstemer: {}", None),
        ("code: qab\nextends: nowhere", None),
        ("code: qab", "1 / 0"),
    ],
)
def test_an_invalid_pack_does_not_block_its_neighbours(write_pack, settings, plugin, caplog):
    write_pack(f"# Not qaa, and not en.\n{settings}", "broken", plugin)
    packs = write_pack("code: qaa\nstop_words: {add: [zo, mi, ek]}").parent
    assert detected(INVENTED, packs) == holsum.load_pack("qaa", packs).code == "qaa"
    assert holsum.load_pack("en", packs).name == "English"
    assert "qaa" in [pack.code for pack in holsum.list_packs(packs)]
    assert caplog.text.count("a pack is skipped") == 1
    with pytest.raises(holsum.HolsumError, match="broken"):
        holsum.summarize(INVENTED, "qab", packs=packs)


def test_a_damaged_profile_is_named(write_pack):
    folder = write_pack("code: qaa")
    (folder / "profile.npz").write_bytes(b"PK\x03\x04 cut short")
    with pytest.raises(holsum.HolsumError, match=r"profile\.npz: not a language profile"):
        detected(INVENTED, folder)


def test_a_foreign_preface_does_not_decide(english, swedish):
    text = english.read_text("utf-8") * 3 + swedish.read_text("utf-8") * 30
    assert detected(text) == "sv"


def test_many_short_documents(swedish):
    assert detected([s.text for s in holsum.split(swedish, "sv")] * 20) == "sv"


def test_quoted_words_in_another_script_are_passed_over():
    assert detected("Компания Stone Bridge открыла мост, и по нему уже ходят автобусы.") == "ru"


@pytest.mark.parametrize("key", ["add", "common"])
def test_a_new_pack_is_detected(write_pack, key, english):
    folder = write_pack(f"code: qaa\nstop_words: {{{key}: [zo, mi, ek]}}")
    assert detected(INVENTED, folder) == "qaa"
    assert detected(english, folder) == "en"


def test_a_variant_does_not_take_its_parents_texts(write_pack, english):
    assert detected(english, write_pack("code: aa-law\nextends: en")) == "en"


def test_text_that_repeats_itself_is_not_expected_to_hold_every_common_word():
    log = (f"Pump {n} moved water to the tank. Pressure in zone {n} was normal." for n in range(99))
    assert detected(" ".join(log)) == "en"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("zh", "新的大桥昨天在市中心通车了。他也不是游客。"),
        ("ja", "新しい橋は昨日、町の中心で開通した。"),
    ],
)
def test_a_long_text_without_spaces(code, text):
    assert detected(text * 300) == code


def test_a_pack_saved_with_decomposed_accents(write_pack):
    settings = (
        "code: qaa\nwords: {letters: a-zåö, replace: {ö: å}, elisions: [é']}\n"
        "stop_words: {common: [zå, mi, ek]}"
    )
    folder = write_pack(normalize("NFD", settings))
    assert detected(INVENTED.replace("o", "å"), folder) == "qaa"
    assert holsum.load_pack("qaa", folder).fold("é'kalö") == "kalå"


@pytest.mark.parametrize(
    ("code", "since", "that"), [("id", "karena", "bahwa"), ("ms", "kerana", "bahawa")]
)
def test_a_short_stop_list_does_not_win_on_shared_words(code, since, that):
    text = (
        f"Mereka berkata {that} semua orang dapat melalui jalan tersebut tanpa bayaran, {since} ia"
        " telah menjadi milik kita. Namun setiap bas yang lebih berat masih perlu menunggu di sana."
    )
    assert detected(text) == code


def test_a_document_in_another_language_than_the_rest_gets_a_note(cli, english, swedish):
    assert "summarize each language on its own" in cli("summarize", english, swedish).err
    assert cli("summarize", english, english).err == ""
