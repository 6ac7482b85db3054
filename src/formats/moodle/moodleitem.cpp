#include "formats/moodle/moodleitem.h"

#include "core/optionreferences.h"
#include "formats/moodle/moodlelabels.h"
#include "formats/plaintext.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Moodle takes only the percentages of its own list, which from an eleventh down has just 10 and 5.
double shareOfMarks(qsizetype index, qsizetype count)
{
    if (count > 10 && count <= 20)
        return index < 20 - count ? 10 : 5;
    return std::round(100 * 1e5 / double(count)) / 1e5;
}

/// In a poll every option earns the marks. A wrong tick takes them all away, as it does here.
double percentOf(const Question &question, int option)
{
    if (question.kind != QuestionKind::Several)
        return question.kind == QuestionKind::Poll || option == question.answer ? 100 : 0;
    const qsizetype index = question.answers.indexOf(option);
    return index < 0 ? -100 : shareOfMarks(index, question.answers.size());
}

void addOptions(MoodleItem &item, const Question &question, MoodleMedia media)
{
    if (question.kind == QuestionKind::Choice && !question.keepsOrder
        && question.options == optionsOf({BankBuilder::tr("True"), BankBuilder::tr("False")})) {
        item.type = u"truefalse"_s;
        item.answers = {{{u"true"_s}, percentOf(question, 0)}, {{u"false"_s}, percentOf(question, 1)}};
        return;
    }
    item.type = u"multichoice"_s;
    item.takesOneAnswer = takesOnePick(question.kind);
    item.shuffles = !question.keepsOrder && !optionsReferToEachOther(plainTexts(question.options));
    for (int index = 0; index < question.options.size(); ++index) {
        const Option &option = question.options[index];
        item.answers.append({toMoodleText(option.text, media, option.picture), percentOf(question, index)});
    }
}

} // namespace

MoodleItem moodleItemOf(const Question &question, MoodleMedia media)
{
    MoodleItem item{.prompt = toMoodleText(question.prompt, media, question.picture, question.sound),
                    .explanation = toMoodleText(question.explanation, media),
                    .tags = tagsOf(question)};
    switch (question.kind) {
    case QuestionKind::Choice:
    case QuestionKind::Several:
    case QuestionKind::Poll:
        addOptions(item, question, media);
        break;
    case QuestionKind::Order:
        // In a paragraph, an item is never taken for a setting, nor "0" for none.
        item.type = u"ordering"_s;
        for (const Option &option : question.options)
            item.answers.append(
                {toMoodleHtml(option.text, media, option.picture), double(item.answers.size() + 1)});
        break;
    case QuestionKind::Match:
        item.type = u"matching"_s;
        for (qsizetype index = 0; index < question.options.size(); ++index) {
            // GIFT has no escape for its arrow, but HTML has.
            const Option term = question.terms.value(index);
            const auto write = term.text.plain().contains(u"->") ? toMoodleHtml : toMoodleText;
            item.answers.append({.text = {toMoodleListEntry(question.options[index].text)},
                                 .term = write(term.text, media, term.picture, {})});
        }
        break;
    case QuestionKind::Text:
        item.type = u"shortanswer"_s;
        for (QString accepted : question.accepted)
            item.answers.append({{accepted.replace(u'*', "\\*"_L1), item.prompt.format}, 100});
        break;
    case QuestionKind::Number:
        item.type = u"numerical"_s;
        item.unit = question.unit;
        item.answers.append({.text = {shortestFigure(*question.value)},
                             .percent = 100,
                             .tolerance = shortestFigure(question.tolerance)});
        break;
    }
    return item;
}

} // namespace hotseat
