#include "editing/questionparts.h"

#include "editing/editorwording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

struct PartNames {
    Q_DECLARE_TR_FUNCTIONS(PartNames)
};

QList<QuestionPart> paddedParts(const Question &question, qsizetype terms, qsizetype options)
{
    const auto textIf = [](bool isThere, const QString &text) { return isThere ? text : QString(); };
    QList<QuestionPart> parts{
        {PartNames::tr("Question"), question.prompt, question.picture},
        {PartNames::tr("Sound"), textIf(!question.sound.isEmpty(), u"♪ "_s + question.sound.altText)},
        {PartNames::tr("Kind"), textIf(question.kind != QuestionKind::Choice, kindName(question.kind))}};
    for (int index = 0; index < terms; ++index) {
        const Option term = question.terms.value(index);
        parts.append({PartNames::tr("Term %L1").arg(index + 1), term.text, term.picture});
    }
    for (int index = 0; index < options; ++index) {
        const Option option = question.options.value(index);
        parts.append({optionLetter(index), option.text, option.picture, index});
    }
    return parts
           + QList<QuestionPart>{
               {PartNames::tr("Right answer"), question.answerText()},
               {PartNames::tr("Explanation"), question.explanation},
               {PartNames::tr("Level"), EditorWording::level(question.level.value_or(0))},
               {PartNames::tr("Category"), question.category},
               {PartNames::tr("Seconds"),
                textIf(question.seconds.has_value(), QString::number(question.seconds.value_or(0)))},
               {PartNames::tr("Order"), textIf(question.keepsOrder, PartNames::tr("Not shuffled"))},
               {PartNames::tr("Accents"), textIf(question.ignoresAccents, PartNames::tr("Do not count"))}};
}

} // namespace

QList<QList<QuestionPart>> partsSideBySide(const QList<Question> &questions)
{
    qsizetype terms = 0;
    qsizetype options = 0;
    for (const Question &question : questions) {
        terms = std::max(terms, question.terms.size());
        options = std::max(options, question.options.size());
    }
    QList<QList<QuestionPart>> rows;
    for (const Question &question : questions) {
        const QList<QuestionPart> parts = paddedParts(question, terms, options);
        rows.resize(parts.size());
        for (qsizetype row = 0; row < parts.size(); ++row)
            rows[row].append(parts[row]);
    }
    rows.removeIf(
        [](const QList<QuestionPart> &row) { return std::ranges::all_of(row, &QuestionPart::isEmpty); });
    return rows;
}

} // namespace hotseat
