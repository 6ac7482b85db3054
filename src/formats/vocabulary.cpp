#include "formats/vocabulary.h"

#include "formats/plaintext.h"

#include <QHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

using Kind = Heading::Kind;

// In order of precedence: "Answer explanation" is an explanation, "Question type" a type.
constexpr std::pair<Kind, QStringView> wordsByKind[] = {
    {Kind::Explanation, u"explanation explanations explain feedback rationale reason justification comment "
                        u"note notes explication "
                        u"commentaire erklärung erklaerung erläuterung begründung explicación explicação "
                        u"justificativa spiegazione "
                        u"uitleg toelichting wyjaśnienie vysvětlení объяснение пояснение комментарий "
                        u"пояснення açıklama pembahasan "
                        u"penjelasan giải thích شرح تفسير 解析 解释 解釋 解説 해설 คำอธิบาย व्याख्या "
                        u"justificación retroalimentación comentário magyarázat explicație izoh обоснование "
                        u"түсіндірме توضیح ব্যাখ্যা 详解"},
    {Kind::Media,
     u"image img picture photo audio video sound media figure bild imagen imagem immagine afbeelding "
     u"obraz изображение картинка resim gambar صورة 图片 圖片 画像"},
    {Kind::Time,
     u"time timer seconds sec duration temps durée zeit zeitlimit tiempo tempo tijd tijdslimiet czas "
     u"время süre waktu 时间"},
    {Kind::Points,
     u"points point pts pt mark marks score punkte puntos pontos punti баллы puan skor điểm 分值 分数"},
    {Kind::Level,
     u"level difficulty niveau difficulté schwierigkeit schwierigkeitsgrad stufe nivel dificultad "
     u"dificuldade livello difficoltà moeilijkheid poziom trudność obtížnost уровень сложность рівень "
     u"zorluk seviye tingkat kesulitan khó مستوى صعوبة 难度 難度 難易度 난이도 ระดับ"},
    {Kind::Category,
     u"category topic subject theme themes chapter unit section catégorie matière sujet chapitre kategorie "
     u"thema "
     u"fach "
     u"bereich categoría tema materia asignatura disciplina argomento onderwerp kategoria kategori konu "
     u"topik "
     u"категория тема раздел категорія فئة تصنيف موضوع 分类 类别 類別 章节 カテゴリ 분류 หมวด विषय"},
    {Kind::Type, u"type kind typ tipo тип tür jenis loại نوع 题型 題型 类型"},
    {Kind::WrongOption,
     u"wrong incorrect false distractor distractors distracter fake decoy bad mauvaise mauvaises fausse faux "
     u"distracteur falsch falsche incorrecta incorrectas falsa distractora incorreta errada errata sbagliata "
     u"fout "
     u"foute błędna zła špatná неверный неправильный yanlış salah sai خاطئة خطأ 错误 錯誤 不正解 오답 ผิด "
     u"notogri helytelen rossz hibás errado incorreto incorrecto greșit netočno nesprávná неверно "
     u"неправильно қате غلط गलत λάθος"},
    {Kind::Correct,
     u"correct right key solution true good correcte bonne juste corrigé richtig richtige "
     u"korrekt korrekte lösung "
     u"solutions loesung lösungen correcta correcto solución clave correta correto certa gabarito "
     u"corretta esatta giusta "
     u"soluzione juist juiste goed goede poprawna prawidłowa správná správně helyes corect "
     u"rätt riktig rigtigt "
     u"oikea правильный правильного правильные правильно верный верного ключ правильна doğru "
     u"benar kunci đúng "
     u"صحيحة صحيح 正确 正確 正解 정답 ถูก ถูกต้อง เฉลย सही σωστή נכונה "
     u"togri corectă corecte correctas corretas correctes točan točno tačan tačno pravilen správna poprawne "
     u"teisingas pareizā õige "
     u"betul tama sahihi дұрыс туура верные верен правилен вірна правильні ключи эталон düzgün anahtarı درست "
     u"সঠিক சரியான σωστό σωστές"},
    {Kind::Option,
     u"option options opt op choice choices alternative alternatives alt variant choix proposition auswahl "
     u"möglichkeit opción opciones alternativa opção opções opzione scelta optie keuze opcja wariant možnost "
     u"varianta alternativ vaihtoehto вариант варианты варіант seçenek şık pilihan opsi phương chọn خيار "
     u"اختيار "
     u"选项 選項 選択肢 보기 선택지 ตัวเลือก विकल्प επιλογή alternativas opzioni opcije muqobil нұсқа گزینه "
     u"备选"},
    {Kind::Answer,
     u"answer answers ans response réponse réponses rép antwort antworten respuesta respuestas "
     u"resposta respostas "
     u"risposta risposte antwoord odpowiedź odpowiedzi odp odpověď válasz răspuns svar vastaus "
     u"ответ ответа ответы "
     u"відповідь жауап javob cevap yanıt jawaban jawab jawapan đáp إجابة جواب 答案 回答 解答 答え 답 คำตอบ "
     u"ตอบ उत्तर απάντηση תשובה "
     u"відповіді відповідей ответов отговор отговори одговор odgovor odgovori odpoveď odpovědi antwoorden "
     u"válaszok megoldás megoldások "
     u"răspunsuri cevaplar cavab javoblar jogap жауаптар жооп адказ atsakymas atbilde vastus vastaukset "
     u"facit fasit përgjigje sagot jibu "
     u"majibu rpta rta resp پاسخ إجابات উত্তর பதில் விடை απαντήσεις תשובות პასუხი պատասխան"},
    {Kind::Number,
     u"number no nr num id index idx sn sno sl sr serial numéro nummer lp номер stt nomor رقم 序号 "
     u"序號 题号 題號 编号 番号 번호 ลำดับ letter lettre buchstabe letra"},
    {Kind::Prompt, u"question questions ques qn prompt stem statement énoncé intitulé frage fragen aufgabe "
                   u"pregunta enunciado "
                   u"pergunta questão domanda quesito vraag pytanie otázka kérdés întrebare fråga spørsmål "
                   u"spørgsmål kysymys "
                   u"вопрос вопроса задание питання запитання soru soal soalan pertanyaan câu hỏi سؤال 问题 "
                   u"問題 题目 題目 题干 "
                   u"質問 문제 질문 คำถาม ข้อ प्रश्न ερώτηση שאלה "
                   u"preguntas perguntas questões domande vragen pytania вопросы въпрос питање pitanje "
                   u"vprašanje klausimas jautājums küsimus pyetja "
                   u"savol savollar sual sorag сұрақ суроо tanong swali প্রশ্ন கேள்வி კითხვა հարց 试题"},
    {Kind::Unknown,
     u"text the of is for limit link url name optional de la du le di da do der texte texto testo "
     u"tekst текст án lựa ال es est ist are son são 是 为 為 参考 參考 标准"},
};

/// Without letter case and accents.
QString folded(QStringView text)
{
    QString result = text.toString().normalized(QString::NormalizationForm_KD).toCaseFolded();
    result.removeIf([](QChar character) { return character.isMark(); });
    return result.replace(u'ı', u'i');
}

/// Each word's row in wordsByKind.
const QHash<QString, int> &knownWords()
{
    static const QHash<QString, int> words = [] {
        QHash<QString, int> rows;
        for (int row = 0; row < std::ssize(wordsByKind); ++row) {
            for (const QString &word : folded(wordsByKind[row].second).split(u' '))
                rows.insert(word, row);
        }
        return rows;
    }();
    return words;
}

/// "optionA", "option_a" and "Option A" give the same two words.
QStringList wordsOf(QStringView text)
{
    QString spaced;
    QChar previous;
    for (const QChar character : text) {
        // Uzbek has an apostrophe inside two of its letters.
        if (QStringView(u"'`‘’ʻ").contains(character) && QStringView(u"oOgG").contains(previous))
            continue;
        if ((previous.isLower() && character.isUpper()) || previous.isDigit() != character.isDigit())
            spaced += u' ';
        spaced += character.isLetterOrNumber() || character.isMark() ? character : QChar(u' ');
        previous = character;
    }
    return folded(spaced).split(u' ', Qt::SkipEmptyParts);
}

struct Words {
    unsigned rows = 0; ///< A bit for each row of wordsByKind.
    int unknown = 0;
    QChar letter;
    std::optional<int> number;

    /// Also takes words that are written as one: "correctanswer", "optiona", "正确答案".
    bool add(const QString &word, int joints = 2)
    {
        constexpr QStringView counting[] = {u"one", u"two", u"three", u"four", u"five"};
        if (const auto known = knownWords().constFind(word); known != knownWords().cend()) {
            rows |= 1U << *known;
            return true;
        }
        if (const std::optional<int> value = wholeNumber(word)) {
            number = value;
            return true;
        }
        if (const auto *found = std::ranges::find(counting, word); found != std::end(counting)) {
            number = static_cast<int>(found - counting) + 1;
            return true;
        }
        if (word.size() == 1 && labelIndex(word[0]) && (joints == 2 || *labelIndex(word[0]) < 6)) {
            letter = word[0];
            return true;
        }
        const qsizetype shortest = word[0].script() == QChar::Script_Latin ? 3 : 2;
        for (qsizetype length = word.size() - 1; joints > 0 && length >= shortest; --length) {
            const auto known = knownWords().constFind(word.first(length));
            if (known != knownWords().cend() && add(word.sliced(length), joints - 1)) {
                rows |= 1U << *known;
                return true;
            }
        }
        return false;
    }

    bool has(Kind kind) const
    {
        const auto *row = std::ranges::find(wordsByKind, kind, &std::pair<Kind, QStringView>::first);
        return (rows >> (row - wordsByKind) & 1U) != 0;
    }

    Kind kind() const
    {
        const bool hasLabel = !letter.isNull() || number;
        if (has(Kind::Prompt) && number)
            return Kind::NumberedPrompt;
        for (const auto &[kind, words] : wordsByKind) {
            if (kind == Kind::Unknown || !has(kind))
                continue;
            if (kind == Kind::Answer && hasLabel)
                return Kind::Option;
            if ((kind == Kind::Answer || kind == Kind::Option) && !hasLabel && has(Kind::Number))
                return Kind::Correct;
            return kind;
        }
        if (unknown > 0 || !hasLabel)
            return Kind::Unknown;
        if (letter == u'q')
            return number ? Kind::NumberedPrompt : Kind::Prompt;
        return letter == u'n' ? Kind::Number : Kind::Option;
    }
};

} // namespace

Heading headingOf(QStringView text)
{
    constexpr qsizetype longest = 48;
    constexpr int mostUnknown = 2;
    // Templates add advice: "Answer 3 (Optional)", "Question - max 120 characters".
    text = text.trimmed().left(4 * longest);
    for (const QStringView start : {u"(", u"（", u"[", u" - max", u" - ch", u" – ", u" — "}) {
        if (const qsizetype at = text.indexOf(start, 1); at > 0)
            text = text.first(at);
    }
    if (const qsizetype dash = text.indexOf(u" - "); dash > 0 && text.size() - dash > 6)
        text = text.first(dash);
    if (text == u"#" || text == u"№")
        return {.kind = Kind::Number, .hasWord = true, .isExact = true};
    if (text.size() > longest)
        return {};

    Words words;
    for (const QString &word : wordsOf(text))
        words.unknown += words.add(word) ? 0 : 1;
    if (text.contains(u'#') || text.contains(u'№') || text.contains(u"n°", Qt::CaseInsensitive))
        words.add(u"number"_s);
    if (words.unknown > mostUnknown)
        return {};
    const Kind kind = words.kind();
    return {kind, labelIndex(words.letter), words.number, words.rows != 0 || kind != Kind::Option,
            words.unknown == 0};
}

std::optional<int> labelIndex(QChar label, Cyrillic cyrillic)
{
    const char16_t letter = label.toLower().unicode();
    if (letter < 0x80)
        return letter >= u'a' && letter <= u'z' ? std::optional(letter - u'a') : std::nullopt;
    if (const qsizetype index = QStringView(u"авсде").indexOf(QChar(letter));
        letter == u'с' || (index >= 0 && cyrillic == Cyrillic::ForLatin))
        return static_cast<int>(index);
    if (letter == u'ç' || letter == u'đ')
        return 3;
    for (const QStringView alphabet :
         {u"абвгдежз", u"αβγδεζ", u"أبجدهو", u"ا", u"אבגדהו", u"กขคงจ", u"कखगघ", u"①②③④⑤⑥", u"ａｂｃｄｅｆ",
          u"가나다라마", u"アイウエオ", u"ⓐⓑⓒⓓⓔ", u"अबसद", u"কখগঘ", u"აბგდე", u"աբգդե", u"ሀለሐመ", u"அஆஇஈ"}) {
        if (const qsizetype index = alphabet.indexOf(QChar(letter)); index >= 0)
            return static_cast<int>(index);
    }
    return std::nullopt;
}

std::optional<bool> verdictOf(QStringView text)
{
    const Heading heading = headingOf(text);
    if (heading.isExact && !heading.letter && !heading.number
        && (heading.kind == Kind::Correct || heading.kind == Kind::WrongOption))
        return heading.kind == Kind::Correct;
    return truthOf(text);
}

bool namesSeveralOptions(QStringView answer)
{
    static const QRegularExpression list(
        uR"(^\[?(\(?[A-Ha-hА-Еа-е0-9]\)?(\s*([,;.&+/| 、，]|(, )?and)\s*\(?[A-Ha-hА-Еа-е0-9]\)?)+|)"
        uR"([A-H]{2,6}|[A-Z](, [A-Z])+)[\].]?$)"_s);
    return answer.size() < 80 && list.match(answer.toString()).hasMatch();
}

QString labelsListedIn(QStringView answer)
{
    return answer.toString().remove(u"and"_s).removeIf([](QChar each) { return !each.isLetterOrNumber(); });
}

std::optional<bool> truthOf(QStringView text)
{
    static const QStringList yes =
        folded(
            u"true t vrai wahr richtig verdadero verdadeiro vero waar prawda верно правда истина doğru benar "
            u"đúng صح صحيح 对 對 正确 正確 √ ✓ ✔ v adevărat verdadera verdadeira certo cierto igaz pravda "
            u"točno tačno sant σωστό вірно"
            u" дұрыс betul tama درست सही 참 ○ 〇")
            .split(u' ');
    static const QStringList no = folded(u"false f faux falsch falso onwaar fałsz неверно ложь yanlış salah "
                                         u"sai خطأ 错 錯 错误 錯誤 × ✗ ✘ fals falsa errado hamis nepravda "
                                         u"netočno netačno usant λάθος невірно қате mali نادرست غلط गलत 거짓")
                                      .split(u' ');
    text = text.trimmed();
    if (text.size() > 12)
        return std::nullopt;
    const QString word = folded(text.endsWith(u'.') ? text.chopped(1) : text);
    if (yes.contains(word) || no.contains(word))
        return yes.contains(word);
    return std::nullopt;
}

bool endsLikeQuestion(QStringView text)
{
    return !text.isEmpty() && QStringView(u"?？؟").contains(text.back());
}

} // namespace hotseat
