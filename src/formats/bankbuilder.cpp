#include "formats/bankbuilder.h"

#include "formats/pictures.h"
#include "formats/plaintext.h"
#include "formats/sizelimits.h"
#include "formats/typedmaths.h"

#include <QLocale>

#include <algorithm>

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
    }
    Q_UNREACHABLE();
}

QString nameOf(UnplayableKind kind)
{
    switch (kind) {
    case UnplayableKind::Essay:
        return BankBuilder::tr("essay");
    case UnplayableKind::Matching:
        return BankBuilder::tr("matching");
    case UnplayableKind::SeveralAnswers:
        return BankBuilder::tr("several right answers");
    case UnplayableKind::ShortAnswer:
        return BankBuilder::tr("short answer");
    case UnplayableKind::Numerical:
        return BankBuilder::tr("numerical");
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
        return BankBuilder::tr("The file is larger than %1 MiB.").arg(limits::fileBytes / limits::mebibyte);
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

/// Also takes out the control characters that exports leave behind, which no font can show.
void trim(QString &text)
{
    const auto isControl = [](QChar character) {
        return character < u' ' && character != u'\n' && character != u'\t' && character != u'\r';
    };
    if (std::ranges::any_of(std::as_const(text), isControl))
        text.replace(u'\v', u'\n').removeIf(isControl);
    text = std::move(text).trimmed();
}

bool isTooLong(const QString &text)
{
    return text.size() > limits::textLength;
}

Content trimmed(const Content &content)
{
    QString plain = content.plain();
    trim(plain);
    return {plain, content.markup()};
}

} // namespace

ReadFailure overLimit(Limit limit)
{
    return {
        ReadFailure::Cause::OverLimit, 0,
        BankBuilder::tr("%1 That is over the limit; if it is a question bank, split it into smaller files.")
            .arg(describe(limit))};
}

BankBuilder::BankBuilder(Progress progress)
    : m_progress(std::move(progress))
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
    QString why;
    question.answer.reset();
    if (rightOptions.size() == 1)
        question.answer = rightOptions.first();
    else if (rightOptions.size() > 1)
        why = tr("question %1 has several right answers, and the game needs exactly one.")
                  .arg(numberOf(question));
    return admit(std::move(question), place, why);
}

bool BankBuilder::addWithBadAnswer(Question question, const QString &given, const Place &place)
{
    QString why;
    question.answer.reset();
    if (!isBlank(given))
        why = tr("question %1's answer \"%2\" is not one of its options.")
                  .arg(numberOf(question), excerpt(given));
    return admit(std::move(question), place, why);
}

bool BankBuilder::addDraft(Question question, const QString &why, const Place &place)
{
    question.answer.reset();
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
    if (m_findsMaths)
        findMaths(question);
    trim(question.category);
    question.prompt = trimmed(question.prompt);
    question.explanation = trimmed(question.explanation);
    for (Option &option : question.options)
        option.text = trimmed(option.text);

    if (question.options.size() > limits::options || isTooLong(question.prompt.plain())
        || isTooLong(question.category) || isTooLong(question.explanation.plain())
        || std::ranges::any_of(plainTexts(question.options), isTooLong)) {
        // Warnings already given were about this question, which will now have no position.
        for (auto problem = m_result.problems.rbegin();
             problem != m_result.problems.rend() && problem->question == bank().questions.size(); ++problem)
            problem->question = -1;
        leaveOut(place,
                 tr("\"%1\" has more than %2 options or a text of more than %3 characters. It was left out.")
                     .arg(excerpt(question.prompt.plain()), QString::number(limits::options),
                          QLocale().toString(limits::textLength)));
        return false;
    }

    if (question.answerText().isEmpty())
        question.answer.reset();
    dropBlankOptions(question, place);

    QString whyDraft;
    if (question.prompt.isEmpty())
        whyDraft = tr("question %1 has no prompt.").arg(numberOf(question));
    else if (question.options.size() < 2)
        whyDraft = tr("question %1 has fewer than two options.").arg(numberOf(question));
    else if (!question.answer && !whyNoAnswer.isEmpty())
        whyDraft = whyNoAnswer;
    else if (!question.answer)
        whyDraft = tr("question %1 does not say which option is right.").arg(numberOf(question));
    if (!whyDraft.isEmpty()) {
        question.answer.reset();
        report(Problem::Effect::Draft, place, tr("%1 It was kept as a draft.").arg(whyDraft));
    }

    bank().questions.append(std::move(question));
    if (bank().questions.size() > limits::items)
        fail(overLimit(Limit::Items));
    return true;
}

void BankBuilder::dropBlankOptions(Question &question, const Place &place)
{
    if (!question.options.contains(QString()))
        return;
    if (question.answer)
        *question.answer -= static_cast<int>(question.options.first(*question.answer).count(QString()));
    question.options.removeAll(QString());
    if (question.options.size() >= 2)
        warn(place, tr("question %1 has a blank option, which was left out.").arg(numberOf(question)));
}

void BankBuilder::attachMedia(Question &question, const QList<Media> &media, const Place &place)
{
    for (const Media &item : media) {
        if (item.picture.isEmpty() || !question.picture.isEmpty())
            reportMedia(question, item.name, place);
        else
            attachPicture(question, item.picture, place);
    }
}

void BankBuilder::attachPicture(Question &question, const Picture &picture, const Place &place)
{
    m_steps = 0; // Pictures are slow, so the next keepGoing() should look for Cancel.
    const auto known = m_pictures.constFind(picture.file.load());
    const Result<QByteArray> data =
        known != m_pictures.cend() ? *known : normalisedPicture(picture.file.load());
    if (data) {
        m_pictures.insert(picture.file.load(), *data);
        question.picture = {MediaFile(*data), picture.altText};
        return;
    }
    warn(place, tr("question %1's picture was left out. %2").arg(numberOf(question), data.error().message));
}

void BankBuilder::setLevel(Question &question, QStringView level, const Place &place)
{
    question.level = levelFromText(level);
    if (!question.level && !isBlank(level)) {
        warn(place, tr("question %1's level \"%2\" is not Easy, Medium, Hard or 1 to 15, so it has no level.")
                        .arg(numberOf(question), excerpt(level)));
    }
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
    m_result.problems.append({.message = message});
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
    m_result.problems.append({effect, place.line, describe(place), message, question, place.sheet});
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
            fail({ReadFailure::Cause::Cancelled, 0, tr("Reading was cancelled.")});
    }
    return !hasFailed();
}

void BankBuilder::beginStage(double from, double to)
{
    m_stageFrom = from;
    m_stageTo = to;
}

ReadResult BankBuilder::take()
{
    if (hasFailed()) {
        m_result.bank = {};
        m_result.problems.clear();
    }
    return std::move(m_result);
}

} // namespace hotseat
