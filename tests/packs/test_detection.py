from unicodedata import normalize

import pytest

import holsum

INVENTED = "Zo kalo mi tavi zo brenu. Mi sola zo tavi ek kalo. Ek brenu mi zo lumi."


def detected(source, packs=None):
    return holsum.summarize(source, packs=packs).language


@pytest.mark.parametrize(
    "text",
    [
        # Faroese, Belarusian, Macedonian and Azerbaijani, model-written; then no language at all.
        "Nýggja brúgvin varð latin upp í gjár, og øll vóru har. Tað er ikki loyvt at koyra ov"
        " skjótt, tí tað eru børn og onnur, sum ganga á vegnum til skúla við mammum og ømmum.",
        "Новы мост адкрылі ўчора ў горадзе. Ён самы доўгі ў краіне, і па ім ужо ходзяць аўтобусы.",
        "Новиот мост ќе се отвори во градот, а луѓето ќе можат да одат меѓу куќите и пазарот.",
        "Yeni körpü dünən şəhərdə açıldı və bu, ölkənin ən uzun körpüsü üçün bir rekorddur.",
        "ახალი ხიდი გუშინ გაიხსნა ქალაქში.",
        "Xq vrrk plomb tzzu. " * 30,
    ],
)
def test_text_without_a_pack_gets_the_generic_one_and_a_note(text, caplog):
    assert detected(text) == "und"
    assert "name it with -l" in caplog.text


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
