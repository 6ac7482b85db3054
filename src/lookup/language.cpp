#include "lookup/language.h"

#include "lookup/languagecode.h"

#include <QLocale>

#include <libstemmer.h>

#include <algorithm>
#include <array>

using namespace Qt::StringLiterals;

namespace hotseat::lookup {

namespace {

struct WordLists {
    QStringView code;
    QStringView fillers;
    QStringView negations;
    QStringView numbers; ///< From zero up. A dash skips one that is also an article or a pronoun.
};

constexpr std::array wordLists{
    WordLists{
        u"en",
        u"a about according after also an and any are as at be been being between both but by called can "
        u"considered could did do does during following for from generally had has have he her here him "
        u"his how if in into is it its kind known located many much name named of on one or other "
        u"our refer referred refers s she situated so some such term than that the their them then there "
        u"these they this those to type upon us used usually was we were what whats when where which "
        u"while who whom whose why will with word would you your",
        u"not never except isnt arent wasnt werent doesnt dont didnt hasnt cannot cant",
        u"zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
        u"sixteen seventeen eighteen nineteen twenty"},
    WordLists{u"ar",
              u"أو أي أين إلى التالية التي الذي اسم تقع تم على عن في كان كانت كم كيف لماذا ما ماذا متى مع من "
              u"هذا هذه هل هو هي و يسمى يقع",
              u"ليس ليست لا لم باستثناء عدا", u"صفر واحد اثنان ثلاثة أربعة خمسة ستة سبعة ثمانية تسعة عشرة"},
    WordLists{
        u"de",
        u"als am an auf aus bei das dem den der des die diese diesen dieser dieses ein eine einem einen "
        u"einer eines es folgenden für hat heißt im in ist man mit nach nennt oder sich sind und viele "
        u"vom von wann war was welche welchem welchen welcher welches wer wie wird wo wurde zu zum zur",
        u"nicht nie kein keine keiner außer", u"null eins zwei drei vier fünf sechs sieben acht neun zehn"},
    WordLists{u"es",
              u"a al como con cual cuales cuando cuantas cuantos de del donde el en es esta estas este estos "
              u"fue la las llama lo los o para por que quien se siguientes son su tiene un una y",
              u"no nunca excepto", u"cero uno dos tres cuatro cinco seis siete ocho nueve diez"},
    WordLists{
        u"fr",
        u"a appelle au aux avec c ce ces cet cette combien comment d dans de des du elle en est et il l "
        u"la laquelle le lequel les n ne on ou par parmi pour qu quand que quel quelle quelles quels qui "
        u"s sa se son sont suivants sur t un une y",
        u"pas jamais sauf", u"zéro - deux trois quatre cinq six sept huit neuf dix"},
    WordLists{u"it",
              u"a al che chi chiama come con da dei del dell della delle di dove e gli ha i il in l la le lo "
              u"nel nella o per qual quale quali quando quante quanti queste questi si sono su un una",
              u"non mai tranne", u"zero - due tre quattro cinque sei sette otto nove dieci"},
    WordLists{
        u"nl",
        u"aan als de deze die dit door een en heeft heet het hoe hoeveel in is met of op te uit van voor "
        u"waar wanneer was wat welk welke werd wie wordt zijn",
        u"niet nooit geen behalve", u"nul - twee drie vier vijf zes zeven acht negen tien"},
    WordLists{u"pl",
              u"a co czy do gdzie i ile jak jaka jaki jakie jest kiedy kto która które który ma na o się "
              u"to tych w z",
              u"nie nigdy oprócz", u"zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć"},
    WordLists{u"pt",
              u"a ao as chama com como da das de destes do dos e em foi na nas no nos o onde os ou para por "
              u"quais qual quando quantas quantos que quem se tem um uma",
              u"não nunca exceto", u"zero - dois três quatro cinco seis sete oito nove dez"},
    WordLists{
        u"ru",
        u"был была в где для и из или к как какая какие какое какой каком когда кто на называется о по с "
        u"сколько у что этих это является",
        u"не никогда кроме", u"ноль один два три четыре пять шесть семь восемь девять десять"},
};

constexpr QStringView englishOrdinals = u"- first second third fourth fifth sixth seventh eighth ninth tenth "
                                        u"eleventh twelfth";

// The irregular forms of English, which a stemmer that cuts endings cannot join: verbs, plurals, and the
// nouns of adjectives of size.
constexpr QStringView englishIrregularForms =
    u"become=became begin=began=begun birth=born break=broke=broken bring=brought build=built buy=bought "
    u"catch=caught choose=chose=chosen come=came die=death draw=drew=drawn drive=drove=driven eat=ate=eaten "
    u"fall=fell=fallen fight=fought fly=flew=flown give=gave=given go=went=gone grow=grew=grown hold=held "
    u"keep=kept lead=led lose=lost make=made mean=meant meet=met pay=paid ride=rode=ridden rise=risen "
    u"run=ran say=said see=saw=seen sell=sold send=sent shoot=shot sing=sang=sung sink=sank=sunk "
    u"speak=spoke=spoken stand=stood strike=struck take=took=taken teach=taught tell=told think=thought "
    u"throw=threw=thrown wear=wore=worn win=won write=wrote=written "
    u"child=children foot=feet goose=geese man=men mouse=mice tooth=teeth woman=women "
    u"deep=depth high=height long=length strong=strength wide=width";

constexpr QStringView englishCommonWords =
    u"all american area around become before body call century change city come common contain country "
    u"date day different early end english even example famous find form found general get give go great "
    u"group high history home important include just land large last late later life like line little live "
    u"long main make member modern more most national near new north now number often old only order "
    u"origin original out over own part people person place play popular population present produce region "
    u"same see several since small south state still system take three through time title today total two "
    u"under united until up use very way well work world year";

QStringList foldedWords(QStringView list)
{
    return folded(list).split(u' ', Qt::SkipEmptyParts);
}

bool isVowel(QChar letter)
{
    return QStringView(u"aeiouyаеиоуыьэюяαεηιουω").contains(letter);
}

/// For a language that Snowball lacks. Most inflect at the end of a word, so its beginning will do.
QString genericStem(QString word)
{
    constexpr int shortest = 4;
    constexpr int longest = 7;
    if (word.size() > shortest && word.endsWith(u's'))
        word.chop(1);
    word.truncate(longest);
    while (word.size() > shortest && isVowel(word.back()))
        word.chop(1);
    return word;
}

} // namespace

QString folded(QStringView word)
{
    if (std::ranges::all_of(word, [](QChar letter) { return letter.unicode() < 0x80; }))
        return word.toString().toLower();
    // Only European accents and Arabic's optional marks go. In other scripts a mark is often a vowel.
    QString letters = word.toString().normalized(QString::NormalizationForm_KD).toCaseFolded();
    letters.removeIf([](QChar letter) {
        const char16_t code = letter.unicode();
        return (code >= 0x300 && code <= 0x36f) || (code >= 0x64b && code <= 0x65f) || code == u'ـ';
    });
    return letters;
}

Language::Language(const QString &code)
    : m_isEnglish(primaryLanguage(code) == "en"_L1)
    , m_stemmer(sb_stemmer_new(qPrintable(primaryLanguage(code)), "UTF_8"), sb_stemmer_delete)
{
    const auto countInDigits = [this](QStringView list, const QString &suffix) {
        const QStringList words = foldedWords(list);
        for (int value = 0; value < words.size(); ++value)
            m_equivalents.insert(words[value], QString::number(value) + suffix);
    };
    const QString primary = primaryLanguage(code);
    for (const WordLists &lists : wordLists) {
        if (lists.code != primary)
            continue;
        for (const QString &word : foldedWords(lists.fillers))
            m_fillers.insert(word);
        for (const QString &word : foldedWords(lists.negations))
            m_negations.insert(word);
        countInDigits(lists.numbers, {});
    }
    const QLocale locale(primary);
    for (int month = 1; month <= 12; ++month)
        m_monthNames.append(locale.monthName(month));
    if (!m_isEnglish)
        return;
    countInDigits(englishOrdinals, u"th"_s);
    for (const QString &group : foldedWords(englishIrregularForms)) {
        const QStringList forms = group.split(u'=');
        for (const QString &form : forms)
            m_equivalents.insert(form, withoutEnding(forms.first()));
    }
    for (const QString &word : foldedWords(englishCommonWords))
        m_commonStems.insert(stem(word));
}

QString Language::withoutEnding(const QString &word) const
{
    if (!m_stemmer)
        return genericStem(folded(word));
    // The rules of other languages need their accents.
    const QByteArray letters =
        (m_isEnglish ? folded(word) : word.toLower().normalized(QString::NormalizationForm_KC)).toUtf8();
    const sb_symbol *stem = sb_stemmer_stem(
        m_stemmer.get(), reinterpret_cast<const sb_symbol *>(letters.constData()), int(letters.size()));
    const int size = stem ? sb_stemmer_length(m_stemmer.get()) : 0;
    const QString result = folded(QString::fromUtf8(reinterpret_cast<const char *>(stem), size));
    return result.isEmpty() ? folded(word) : result;
}

QString Language::stem(const QString &word) const
{
    if (const auto known = m_equivalents.constFind(folded(word)); known != m_equivalents.cend())
        return *known;
    return word.isEmpty() || word.front().isDigit() ? folded(word) : withoutEnding(word);
}

const Word &Language::wordFor(const QString &letters) const
{
    if (const auto known = m_words.constFind(letters); known != m_words.cend())
        return *known;
    const QString plain = folded(letters);
    const bool isAcronym =
        letters.size() > 1 && std::ranges::all_of(letters, [](QChar letter) { return letter.isUpper(); });
    Word word = wordWithStem(stem(letters));
    if (!word.isNumber)
        word.form = qHash(QStringView(plain).chopped(plain.endsWith(u's') ? 1 : 0));
    word.isCapitalised = letters.front().isUpper();
    word.isFiller = m_fillers.contains(plain) && !isAcronym;
    word.isNegation = m_negations.contains(plain);
    return *m_words.insert(letters, word);
}

} // namespace hotseat::lookup
