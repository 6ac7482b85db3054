#include "formats/bankbuilder.h"

#include "core/response.h"
#include "core/rules.h"
#include "core/typedanswers.h"
#include "formats/mediaspool.h"
#include "formats/pictures.h"
#include "formats/plaintext.h"
#include "formats/questiontidying.h"
#include "formats/sizelimits.h"
#include "formats/sounds.h"
#include "formats/typedmaths.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

QString describe(const Place &place)
{
    if (place.line == 0)
        return {};
    if (!place.sheet.isEmpty())
        return BankBuilder::tr("sheet %1, row %2").arg(place.sheet, QString::number(place.line));
    switch (place.unit) {
    case Place::Unit::Line:
        return BankBuilder::tr("line %1").arg(place.line);
    case Place::Unit::Row:
        return BankBuilder::tr("row %1").arg(place.line);
    case Place::Unit::Paragraph:
        return BankBuilder::tr("paragraph %1").arg(place.line);
    case Place::Unit::Page:
        return BankBuilder::tr("page %1").arg(place.line);
    case Place::Unit::Slide:
        return BankBuilder::tr("slide %1").arg(place.line);
    case Place::Unit::Item:
        return BankBuilder::tr("item %1").arg(place.line);
    }
    Q_UNREACHABLE();
}

QString nameOf(UnplayableKind kind)
{
    switch (kind) {
    case UnplayableKind::Essay:
        return BankBuilder::tr("essay");
    case UnplayableKind::ShortAnswer:
        return BankBuilder::tr("short answer");
    case UnplayableKind::SeveralGaps:
        return BankBuilder::tr("several gaps");
    case UnplayableKind::Description:
        return BankBuilder::tr("description");
    }
    Q_UNREACHABLE();
}

QString describe(Limit limit)
{
    const QLocale locale;
    switch (limit) {
    case Limit::FileSize:
        return BankBuilder::tr("The file is larger than %1 MiB, not counting the pictures and sounds of a "
                               "Hot Seat bank or of Moodle XML.")
            .arg(limits::fileBytes / limits::mebibyte);
    case Limit::UnpackedSize:
        return BankBuilder::tr("The file is too large when unpacked (%1 MiB in all, %2 MiB for one text).")
            .arg(limits::unpackedBytes / limits::mebibyte)
            .arg(limits::xmlTokenBytes / limits::mebibyte);
    case Limit::Nesting:
        return BankBuilder::tr("The file is nested more than %1 levels deep.").arg(limits::nesting);
    case Limit::Lines:
        return BankBuilder::tr("The file has more than %1 lines.").arg(locale.toString(limits::lines));
    case Limit::ProseLines:
        return BankBuilder::tr("The file has more than %1 lines.").arg(locale.toString(limits::proseLines));
    case Limit::Memory:
        return BankBuilder::tr("The file needs more memory than there is.");
    case Limit::Values:
        return BankBuilder::tr("The file has more than %1 cells or values, or more than %2 columns.")
            .arg(locale.toString(limits::values), locale.toString(limits::columns));
    case Limit::Items:
        return BankBuilder::tr("The file has more than %1 questions or problems.")
            .arg(locale.toString(limits::items));
    }
    Q_UNREACHABLE();
}

/// Also one that we cannot play, so that the message can say why.
bool isSound(const Media &media)
{
    static const QRegularExpression name(uR"(^data:audio|\.(mp3|wav|og[ga]|opus|m4a|aac|flac|wma|aiff?)$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return name.match(media.name).hasMatch();
}

bool isFilmOrDocument(const Media &media)
{
    static const QRegularExpression name(
        uR"(^data:(video|application)|\.(mp4|m4v|mov|webm|ogv|avi|wmv|flv|swf|pdf|docx?|xlsx?|pptx?|zip|txt|csv)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.match(media.name).hasMatch();
}

/// None for "1,500", which is 1.5 to half of the world.
std::optional<double> writtenNumber(const QString &text, const QString &unit)
{
    static const QRegularExpression ambiguous(uR"(^\D*[1-9]\d{0,2},\d{3}(?![\d.,]))"_s);
    bool isPlain = false;
    if (const double number = text.toDouble(&isPlain); isPlain)
        return std::isfinite(number) ? std::optional(number) : std::nullopt;
    if (text.size() > longestTypedResponse || unit.size() > longestTypedResponse)
        return std::nullopt;
    return ambiguous.match(text).hasMatch() ? std::nullopt : typedNumber(text, unit);
}

void forgetAnswer(Question &question)
{
    question.answer.reset();
    question.answers.clear();
}

} // namespace

ReadFailure overLimit(Limit limit)
{
    return {
        ReadFailure::Cause::OverLimit, 0,
        BankBuilder::tr("%1 That is over the limit; if it is a question bank, split it into smaller files.")
            .arg(describe(limit))};
}

ReadFailure cancelledReading()
{
    return {ReadFailure::Cause::Cancelled, 0, BankBuilder::tr("Reading was cancelled.")};
}

ReadFailure noTemporaryFile()
{
    return {ReadFailure::Cause::CannotOpen, 0,
            BankBuilder::tr(
                "A temporary copy of the file could not be written. Free some disk space, and try again.")};
}

BankBuilder::BankBuilder(Progress progress, std::shared_ptr<MediaSpool> spool)
    : m_progress(std::move(progress))
    , m_spool(spool ? std::move(spool) : std::make_shared<MediaSpool>())
{
}

bool BankBuilder::add(Question question, const Place &place)
{
    return admit(std::move(question), place, {});
}

bool BankBuilder::addWithAnswerText(Question question, const QString &answerText, const Place &place)
{
    question.answer = findOption(plainTexts(question.options), answerText);
    if (!question.answer)
        return addWithBadAnswer(std::move(question), answerText, place);
    return add(std::move(question), place);
}

bool BankBuilder::addWithMarks(Question question, const QList<int> &rightOptions, const Place &place)
{
    forgetAnswer(question);
    if (rightOptions.size() > 1 && question.kind != QuestionKind::Several) {
        question.kind = QuestionKind::Several;
        warn(place, tr("question %1 has several options marked as right, so all of them must be chosen.")
                        .arg(numberOf(question)));
    }
    if (question.kind == QuestionKind::Several)
        question.answers = rightOptions;
    else if (!rightOptions.isEmpty())
        question.answer = rightOptions.first();
    return add(std::move(question), place);
}

bool BankBuilder::addWithBadAnswer(Question question, const QString &given, const Place &place)
{
    QString why;
    if (!isBlank(given))
        why = tr("question %1's answer \"%2\" is not one of its options.")
                  .arg(numberOf(question), excerpt(given));
    return addDraft(std::move(question), why, place);
}

bool BankBuilder::addWithNumber(Question question, const QString &value, const QString &tolerance,
                                const Place &place)
{
    question.kind = QuestionKind::Number;
    question.value = writtenNumber(value, question.unit);
    const std::optional<double> margin = isBlank(tolerance) ? 0 : writtenNumber(tolerance, question.unit);
    question.tolerance = std::abs(margin.value_or(0));
    if (!margin) {
        warn(place, tr("question %1's tolerance \"%2\" is not a number such as 0.5, so it has none.")
                        .arg(numberOf(question), excerpt(tolerance)));
    }
    QString why;
    if (!question.value && !isBlank(value))
        why = tr("question %1's answer \"%2\" is not a number such as 1500 or 1.5.")
                  .arg(numberOf(question), excerpt(value));
    return admit(std::move(question), place, why);
}

bool BankBuilder::addDraft(Question question, const QString &why, const Place &place)
{
    forgetAnswer(question);
    return admit(std::move(question), place, why);
}

bool BankBuilder::addTrueOrFalse(Question question, bool isTrue, const Place &place)
{
    question.options = optionsOf({tr("True"), tr("False")});
    question.answer = isTrue ? 0 : 1;
    return add(std::move(question), place);
}

bool BankBuilder::admit(Question question, const Place &place, const QString &whyNoAnswer)
{
    trimTexts(question);
    if (isOverLimits(question)) {
        // Warnings already given were about this question, which will now have no position.
        for (auto problem = m_result.problems.rbegin();
             problem != m_result.problems.rend() && problem->question == bank().questions.size(); ++problem)
            problem->question = -1;
        leaveOut(place,
                 tr("\"%1\" has more than %2 options, %3 accepted answers or %4 characters in a text. "
                    "It was left out.")
                     .arg(excerpt(question.prompt.plain()), QString::number(limits::options),
                          QString::number(limits::acceptedAnswers), QLocale().toString(limits::textLength)));
        return false;
    }
    if (m_findsMaths)
        findMaths(question);
    checkMedia(question, place);

    std::ranges::sort(question.answers);
    question.answers.erase(std::ranges::unique(question.answers).begin(), question.answers.end());
    if (dropBlankOptions(question) && question.options.size() >= 2)
        warn(place, tr("question %1 has a blank option, which was left out.").arg(numberOf(question)));
    if (!question.isPlayable()) {
        report(Problem::Effect::Draft, place,
               tr("%1 It was kept as a draft.").arg(whyDraft(question, whyNoAnswer)));
        question.answer.reset();
    }

    bank().questions.append(std::move(question));
    if (bank().questions.size() > limits::items)
        fail(overLimit(Limit::Items));
    return true;
}

QString BankBuilder::whyDraft(const Question &question, const QString &whyNoAnswer) const
{
    const QString number = numberOf(question);
    if (question.prompt.isBlank())
        return tr("question %1 has no prompt.").arg(number);
    if (!isTyped(question.kind) && question.kind != QuestionKind::Match && question.options.size() < 2)
        return tr("question %1 has fewer than two options.").arg(number);
    if (!whyNoAnswer.isEmpty())
        return whyNoAnswer;
    switch (question.kind) {
    case QuestionKind::Match:
        return question.terms.size() < 2 ? tr("question %1 has fewer than two pairs.").arg(number)
                                         : tr("question %1 has a pair that lacks one side.").arg(number);
    case QuestionKind::Text:
        return tr("question %1 does not say which answers are accepted.").arg(number);
    case QuestionKind::Number:
        return tr("question %1 does not say which number is right.").arg(number);
    case QuestionKind::Several:
        return tr("question %1 does not say which options are right.").arg(number);
    case QuestionKind::Choice:
    case QuestionKind::Order:
    case QuestionKind::Poll:
        return tr("question %1 does not say which option is right.").arg(number);
    }
    Q_UNREACHABLE();
}

void BankBuilder::attachMedia(Question &question, const QList<Media> &media, const Place &place)
{
    for (const Media &item : media) {
        Attachment &slot = isSound(item) ? question.sound : question.picture;
        if (item.picture.isEmpty() || isFilmOrDocument(item)
            || (!slot.isEmpty() && slot.file != item.picture.file))
            reportMedia(question, item.name, place);
        else if (slot.isEmpty())
            slot = item.picture;
    }
}

void BankBuilder::attachMedia(Option &option, const Question &question, const QList<Media> &media,
                              const Place &place)
{
    for (const Media &item : media) {
        if (item.picture.isEmpty() || isSound(item) || isFilmOrDocument(item) || !option.picture.isEmpty())
            reportMedia(question, item.name, place);
        else
            option.picture = item.picture;
    }
}

void BankBuilder::checkMedia(Question &question, const Place &place)
{
    for (Attachment *slot : question.attachmentSlots()) {
        m_steps = 0; // Media are slow, so the next keepGoing() should look for Cancel.
        const bool isClip = slot == &question.sound;
        const MediaFile file = m_spool->resolved(slot->file);
        const Result<MediaFile> kept = isClip ? keptSound(file) : keptPicture(file);
        if (kept) {
            slot->file = *kept;
            continue;
        }
        *slot = {};
        warn(place, (isClip ? tr("question %1's sound was left out. %2")
                            : tr("question %1's picture was left out. %2"))
                        .arg(numberOf(question), kept.error().message));
    }
}

Result<MediaFile> BankBuilder::keptPicture(const MediaFile &file)
{
    if (const auto known = m_pictures.constFind(file.hash()); known != m_pictures.cend())
        return *known;
    const QByteArray original = file.load();
    const Result<QByteArray> bytes = normalisedPicture(original);
    if (!bytes)
        return bytes.error();
    return *m_pictures.insert(file.hash(), m_spool->add(*bytes == original ? file : MediaFile(*bytes)));
}

Result<MediaFile> BankBuilder::keptSound(const MediaFile &file)
{
    const Result<QByteArray> bytes = checkedSound(file.load());
    return bytes ? Result(m_spool->add(file)) : bytes.error();
}

void BankBuilder::setLevel(Question &question, QStringView level, const Place &place)
{
    question.level = levelFromText(level);
    if (!question.level && !isBlank(level)) {
        warn(place, tr("question %1's level \"%2\" is not Easy, Medium, Hard or 1 to 15, so it has no level.")
                        .arg(numberOf(question), excerpt(level)));
    }
}

void BankBuilder::setSeconds(Question &question, QStringView seconds, const Place &place)
{
    question.seconds = wholeNumber(seconds);
    if (isBlank(seconds) || (question.seconds >= 1 && question.seconds <= longestClock))
        return;
    question.seconds.reset();
    warn(place,
         tr("question %1's time \"%2\" is not a whole number of seconds from 1 to %3, so it has no time "
            "of its own.")
             .arg(numberOf(question), excerpt(seconds), QString::number(longestClock)));
}

void BankBuilder::reportMedia(const Question &question, const QString &name, const Place &place)
{
    warn(place, tr("question %1 comes with \"%2\", which the game cannot show. Check that the question makes "
                   "sense without it.")
                    .arg(numberOf(question), excerpt(name)));
}

void BankBuilder::warn(const Place &place, const QString &message)
{
    report(Problem::Effect::Warning, place, message);
}

void BankBuilder::warnOfFile(const QString &message)
{
    if (!m_fileWarnings.contains(message))
        m_result.problems.append({.message = message});
    m_fileWarnings.insert(message);
}

void BankBuilder::dropNumbersIfRepeated()
{
    std::vector<int> numbers;
    for (const Question &question : std::as_const(bank().questions)) {
        if (question.number)
            numbers.push_back(*question.number);
    }
    std::ranges::sort(numbers);
    if (std::ranges::adjacent_find(numbers) == numbers.end())
        return;
    for (Question &question : bank().questions)
        question.number.reset();
}

QString BankBuilder::numberOf(const Question &question) const
{
    return QString::number(question.number.value_or(m_result.bank.questions.size() + 1));
}

void BankBuilder::leaveOut(const Place &place, const QString &message)
{
    report(Problem::Effect::LeftOut, place, message);
}

void BankBuilder::leaveOutKind(UnplayableKind kind, const QString &prompt, const Place &place)
{
    leaveOutKind(nameOf(kind), prompt, place);
}

void BankBuilder::leaveOutKind(const QString &kindName, const QString &prompt, const Place &place)
{
    leaveOut(place, tr("\"%1\" is of a kind that the game cannot play (%2). It was left out.")
                        .arg(excerpt(prompt), excerpt(kindName)));
}

void BankBuilder::leaveOutHidden(const QString &sheet, qsizetype rows)
{
    if (rows > 0) {
        leaveOut({}, tr("The hidden rows of the sheet \"%1\" were left out: %2 in all. To import them, show "
                        "them and save again.")
                         .arg(excerpt(sheet), QString::number(rows)));
    }
}

void BankBuilder::leaveOutText(QStringView text, const Place &place)
{
    leaveOut(place, tr("\"%1\" does not belong to any question. It was left out.").arg(excerpt(text)));
}

void BankBuilder::report(Problem::Effect effect, const Place &place, const QString &message)
{
    if (m_result.problems.size() >= limits::items) {
        fail(overLimit(Limit::Items));
        return;
    }
    const int question = effect == Problem::Effect::LeftOut ? -1 : static_cast<int>(bank().questions.size());
    Place shown = place;
    if (place.unit == Place::Unit::Paragraph && !m_pageStarts.isEmpty())
        shown = {static_cast<int>(std::ranges::upper_bound(m_pageStarts, place.line) - m_pageStarts.begin()),
                 m_pageUnit};
    const bool isOnPage = shown.unit == Place::Unit::Page || shown.unit == Place::Unit::Slide;
    m_result.problems.append({effect, place.unit == shown.unit && isOnPage ? 0 : place.line, describe(shown),
                              message, question, place.sheet, isOnPage ? shown.line : 0});
}

void BankBuilder::fail(const ReadFailure &failure)
{
    if (!hasFailed())
        m_result.failure = failure;
}

bool BankBuilder::keepGoing(qint64 done, qint64 total)
{
    constexpr unsigned stepsBetweenReports = 256;
    if (m_steps++ % stepsBetweenReports == 0 && !hasFailed()) {
        const double fraction = total > 0 ? std::min(1.0, double(done) / double(total)) : 0;
        m_progress.report(m_stageFrom + fraction * (m_stageTo - m_stageFrom));
        if (m_progress.isCancelled())
            fail(cancelledReading());
    }
    return !hasFailed();
}

bool BankBuilder::keepWaiting()
{
    if (!hasFailed() && m_progress.isCancelled())
        fail(cancelledReading());
    return !hasFailed();
}

void BankBuilder::beginPage(Place::Unit unit, int paragraph)
{
    m_pageUnit = unit;
    m_pageStarts.append(paragraph);
}

void BankBuilder::beginStage(double from, double to)
{
    m_stageFrom = from;
    m_stageTo = to;
}

void BankBuilder::checkKey()
{
    constexpr int enough = 10;
    const std::optional<TableLayout> &table = m_result.table;
    if (table
        && (table->columns.contains(ColumnRole::RightOption)
            || table->answerStyles.contains(AnswerStyle::FirstOption)
            || table->answerStyles.contains(AnswerStyle::Text)))
        return;
    std::array<int, limits::options> counts{};
    int total = 0;
    for (const Question &question : std::as_const(bank().questions)) {
        if (question.answer && question.options.size() > 2) {
            ++counts[*question.answer];
            ++total;
        }
    }
    const auto *commonest = std::ranges::max_element(counts);
    // Quiz sites shuffle, so their users often fill a template with the right option first.
    const bool isTemplate = table && table->hasHeader && commonest == counts.begin();
    if (!isTemplate && total >= enough && 10 * *commonest >= 9 * total) {
        warnOfFile(tr("Nearly all the answers are %1 (%2 of %3). Check that they were read rightly.")
                       .arg(optionLetter(static_cast<int>(commonest - counts.begin())),
                            QString::number(*commonest), QString::number(total)));
    }
}

ReadResult BankBuilder::take()
{
    if (m_checksKey)
        checkKey();
    if (hasFailed()) {
        m_result.bank = {};
        m_result.problems.clear();
    }
    return std::move(m_result);
}

} // namespace hotseat
