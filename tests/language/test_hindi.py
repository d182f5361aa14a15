from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language import written
from language.dates import find_when
from language.dictation import find_digits
from language.numbers import find_numbers
from language.sound import sound_key, sounds_like
from language.speakable import speakable
from language.table import load_table
from tests.language.properties import any_text, cases, figures, quick
from tests.language.test_dates import WEDNESDAY, describe

NUMBERS = {
    "500000": "पांच लाख; पाँच लाख; ५ lakh; paanch lakh; panch lac; पाच लाक; बांच लाग; پانچ لاکھ; पांचलाख; "
    "फाइव लाख; five lakh; मुझे पाँच लाख दो; paanch lakh saath mein; पाँच लाख एक और बात",
    "350000": "साढ़े तीन लाख; sadhe teen lakh; साड़े 3 लाख; teen lakh fifty thousand; तीन लाख पचास; "
    "थ्री पॉइंट फाइव लाख; तीन लाख, पच्चास हाजार",
    "250000 rupees": "ढाई लाख रुपये; dhai lakh rupaye; ₹२,५०,०००; रु. 250000; दो लाख पचास हज़ार रूपए",
    "260000": "do lakh saath hazaar; do lakh saath ka loan; दो लाख साठ",
    "150000": "डेढ़ लाख; dedh lakh; देड़ लाक; ڈیڑھ لاکھ",
    "125000": "सवा लाख; sawa lakh; सवा एक लाख",
    "175000": "पौने दो लाख; paune do lakh",
    "12000000000": "एक हज़ार दो सौ करोड़",
    "250": "ढाई सौ; dhai so; do so pachas; दो सौ पचास; दोसौ पचास",
    "18 percent": "अठारह प्रतिशत; 18 परसेंट; eighteen percent; atharah taka; अट्टारा प्रतीशत; "
    "एटीन पर्सेंट; अठारह फीसदी",
    "9.5 percent": "साढ़े नौ प्रतिशत; नौ दशमलव पाँच फ़ीसदी; nau point paanch percent; ۹٫۵٪",
    "2 percent": "दो टका; घटा कर दो प्रतिशत; do percent",
    "1": "ब्याज एक है; सिर्फ़ एक सालाना",
    "24 percent": "चो बीस पर्सिंट",
    "2000000": "जो बीस लाख; आइए बीस लाख",
    "75000": "पच्यट्तर हदार",
    "50": "पचास ख़राब; पचास मैंने; पचास रखा",
    "1 percent": "एक प्रतिशत; ek fisadi",
    "2|3 percent": "दो से तीन प्रतिशत; do ya teen percent",
    "40 grams": "चालीस ग्राम; chalis gram; chaalees graam",
    "5 tolas": "पाँच तोला; paanch tole",
    "2": "दो; do; जी दो; दो गारंटर चाहिए; दर दो है",
    "18": "18 lag raha hai; 18 k aas paas; eighteen so what; अठारह है",
    "": "बता दो; कर दो; जवाब दो; bata do na; what do you do; do not call; please do so; ek minute; "
    "एक सवाल है; mere saath; uske sath mein; my teen son; so what; ye tera hai; सो रहा था; लाखों लोग; "
    "यह بہتر है; this month; दोनों; dog; कितना प्रतिशत",
}

TIMES = {
    "7 ~17:00": "Kal shaam ko; कल शाम को; کل شام کو; कल सुबह नहीं शाम को",
    "8 10:30": "परसों सुबह साढ़े दस बजे; parso subah sadhe das baje; परसों साढ़े दस; शुक्रवार को 10:30 बजे",
    "11": "agle somvar; अगले सोमवार को; अगले हफ़्ते; सोम्वार",
    "14:30": "ढाई बजे; dhai baje",
    "13:15": "सवा बजे; सवा एक बजे",
    "12:45": "पौने एक बजे",
    "10:20": "दस बजकर बीस मिनट",
    "18:00": "शाम को छह; shaam ke 6 baje; अभी नहीं, छह बजे करना",
    "7 14:00": "kal do baje; कल दोपहर दो बजे",
    "7 11:00": "tomorrow gyarah baje; kal 11 am; कल ग्यारा बजे आ जाऊँगा",
    "11 16:00": "सोमवार तीन बजे नहीं चार बजे",
    "7": "नहीं कल आऊँगा; कल क्यों नहीं; main busy hoon kal call karna; अभी नहीं कल; कल आऊँगा मेरे पास कागज़ नहीं हैं; "
    "kar do kal; कल कोई दिक्कत नहीं",
    "8": "दो दिन बाद; do din ke baad",
    "6 10:50": "आधे घंटे बाद",
    "6 11:50": "dedh ghante mein",
    "15": "पंद्रह तारीख को; 15 जनवरी; 15 ko",
    "2": "दो तारीख़ को; अगले महीने की दो तारीख",
    "8 not 7": "kal nahi parso; कल नहीं, परसों; कल नहीं आ सकता परसों आऊँगा; कल की जगह शुक्रवार",
    "7 not 6": "आज बिज़ी हूँ कल करना; कल आऊँगा आज नहीं",
    "not 7": "कल नहीं; kal call mat karna; नहीं आ सकता कल; कल? नहीं हो पाएगा; I can't come tomorrow",
}


@pytest.fixture(scope="module")
def hi():
    return load_table("hi")


@pytest.mark.parametrize(("text", "expected"), cases(NUMBERS))
def test_reads_numbers(hi, text, expected):
    assert figures(text, hi) == expected


@pytest.mark.parametrize(("text", "expected"), cases(TIMES))
def test_reads_times(hi, text, expected):
    assert describe(find_when(text, WEDNESDAY, hi)) == expected


@pytest.mark.parametrize(
    "text", ["साढ़े नौ प्रतिशत", "साढ़े नौ", "ढाई लाख", "कल आपका फ़ोन आया था", "आज कल", "दो दिन पहले", "ek minute"]
)
def test_no_time(hi, text):
    assert find_when(text, WEDNESDAY, hi) is None


@pytest.mark.parametrize("text", ["दो लाख और", "नौ दशमलव", "दो लाख पचास"])
def test_open_ended(hi, text):
    assert [number.open_ended for number in find_numbers(text, hi)] == [True]


@pytest.mark.parametrize(
    ("text", "spoken"),
    [
        ("₹2,50,000", "दो लाख पचास हज़ार रुपये"),
        ("₹१ रुपया", "एक रुपया"),
        ("₹2.5 लाख रुपए", "ढाई लाख रुपये"),
        ("Rs. 10.50", "दस रुपये पचास पैसे"),
        ("9.5% और 9.25%", "साढ़े नौ प्रतिशत और नौ दशमलव दो पाँच प्रतिशत"),
        ("0.5%", "शून्य दशमलव पाँच प्रतिशत"),
        ("9-12%", "नौ से बारह प्रतिशत"),
        ("40 g", "चालीस ग्राम"),
        ("1:30 बजे, 4:45 बजे", "डेढ़ बजे, पौने पाँच बजे"),
        ("10:20", "दस बजकर बीस मिनट"),
        ("5 pm", "शाम पाँच बजे"),
        ("15/01/2027", "पंद्रह जनवरी दो हज़ार सत्ताईस"),
        ("हेल्पलाइन 14416", "हेल्पलाइन एक चार चार एक छह"),
        ("9876543210", "नौ आठ सात छह पाँच, चार तीन दो एक शून्य"),
    ],
)
def test_says(hi, text, spoken):
    assert speakable(text, hi) == spoken


def test_writes_a_time(hi):
    assert written.day_and_time(WEDNESDAY + timedelta(1, minutes=10), WEDNESDAY, hi) == "कल सुबह 10:30 बजे"


@pytest.mark.parametrize(
    "text",
    [
        "९८७६५ ४३२००",
        "नौ आठ सात छह पाँच, चार तीन दो डबल ज़ीरो",
        "अट्ठानवे छिहत्तर चौवन बत्तीस शून्य शून्य",
        "mera number nau aath saat 65 four three do zero zero hai",
    ],
)
def test_reads_a_phone_number(hi, text):
    assert [run.digits for run in find_digits(text, hi)] == ["9876543200"]


@pytest.mark.parametrize(
    "spellings",
    ["नहीं nahi nahin nhi", "मुथूट Muthoot Muthut", "करना karna کرنا", "चाहिए chahiye", "ज़रूर jaroor zarur"],
)
def test_spellings_in_any_script_share_a_key(hi, spellings):
    assert len({sound_key(word, hi) for word in spellings.split()}) == 1


@pytest.mark.parametrize(
    ("heard", "name"),
    [("मुथुट फाइनेंस", "Muthoot Finance"), ("मनपुरम", "Manappuram"), ("केनरा बैंक", "Canara Bank")],
)
def test_a_lenders_name_matches_across_scripts(hi, heard, name):
    assert sounds_like(heard, name, hi) >= 0.8 > sounds_like(heard, "Bajaj Finance", hi)


_PIECES = (
    "एक|दो|do|so|सौ|लाख|लाक|साढ़े|पौने|ढाई|शून्य|दशमलव|बजे|कल|नहीं|था|तारीख|को|और|,|।|\u093c|\u200d|5|99|minus|crore"
)


@quick
@given(
    text=any_text
    | st.builds(str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(_PIECES.split("|"))))
)
def test_any_text_is_read_in_order_and_said_without_digits(hi, text):
    edges = [0, *(edge for n in find_numbers(text, hi) for edge in (n.start, n.end)), len(text)]
    when = find_when(text, WEDNESDAY, hi)
    assert edges == sorted(edges)
    assert when is None or when.day not in when.refused_days
    assert not any(character.isdecimal() for character in speakable(text, hi))
