#include "formats/plaintext.h"
#include "formats/qti/qtiitem.h"

#include <QSet>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// What an element shows as a part of its question. Its interactions leave only their prompts and gaps.
QString bodyOf(const MarkupNode &node, QList<const MarkupNode *> *interactions = nullptr)
{
    return node.innerHtml([&](const MarkupNode &child) -> std::optional<QString> {
        if (child.name.startsWith(u"feedback") || child.name == u"rubricblock")
            return QString();
        if (!child.name.endsWith(u"interaction"))
            return std::nullopt;
        if (interactions && child.name != u"endattemptinteraction" && child.name != u"mediainteraction")
            interactions->append(&child);
        if (child.name == u"textentryinteraction" || child.name == u"inlinechoiceinteraction")
            return gapMark;
        return u"<div>%1%2</div>"_s.arg(bodyOf(child[u"prompt"]),
                                        child.name == u"mediainteraction" ? child.innerHtml() : QString());
    });
}

QList<std::pair<QString, QString>> choicesIn(const MarkupNode &parent, QStringView name)
{
    QList<std::pair<QString, QString>> choices;
    for (const MarkupNode *choice : parent.all(name))
        choices.append({choice->attribute(u"identifier"), bodyOf(*choice)});
    return choices;
}

QStringList statedAnswers(const MarkupNode &declaration)
{
    QStringList values;
    for (const MarkupNode *value : declaration[u"correctresponse"].all(u"value"))
        values.append(value->allText().simplified());
    return values;
}

/// Those that earn points: any, where several answers make up a response, and otherwise the most.
QStringList mappedAnswers(const MarkupNode &declaration)
{
    const QList<const MarkupNode *> entries = declaration.all(u"mapentry");
    const auto pointsOf = [](const MarkupNode *entry) { return entry->attribute(u"mappedvalue").toDouble(); };
    double needed = 0;
    if (declaration.attribute(u"cardinality") == u"single" && !entries.isEmpty())
        needed = pointsOf(*std::ranges::max_element(entries, {}, pointsOf));
    QStringList values;
    for (const MarkupNode *entry : entries) {
        if (pointsOf(entry) > 0 && pointsOf(entry) >= needed)
            values.append(entry->attribute(u"mapkey").simplified());
    }
    return values;
}

void readAssociations(QtiItem &item, const MarkupNode &interaction, const QStringList &answers)
{
    QHash<QString, QString> texts;
    for (const auto &[id, text] : choicesIn(interaction, u"simpleassociablechoice"))
        texts.insert(id, text);
    QList<std::pair<QString, QString>> pairs;
    QSet<QString> terms;
    for (const QString &answer : answers) {
        pairs.append({texts.value(answer.section(u' ', 0, 0)), texts.value(answer.section(u' ', 1))});
        terms.insert(answer.section(u' ', 0, 0));
    }
    QStringList candidates;
    if (const QList<const MarkupNode *> sets = interaction.all(u"simplematchset"); sets.size() == 2) {
        for (const auto &[id, text] : choicesIn(*sets[1], u"simpleassociablechoice"))
            candidates.append(text);
    }
    item.setPairs(pairs, candidates);
    // A term of ours has one partner.
    if (terms.size() < pairs.size())
        item.unplayable = interaction.name;
}

void readNumber(QtiItem &item, const MarkupNode &node, const QStringList &answers)
{
    item.kind = QuestionKind::Number;
    item.value = answers.value(0);
    const MarkupNode &comparison = node[u"responseprocessing"].first(u"equal");
    const QString tolerance = comparison.attribute(u"tolerance").section(u' ', 0, 0);
    if (comparison.attribute(u"tolerancemode") == u"absolute")
        item.tolerance = tolerance;
    else if (comparison.attribute(u"tolerancemode") == u"relative")
        item.tolerance = QString::number(item.value.toDouble() * tolerance.toDouble() / 100);
}

void readInteraction(QtiItem &item, const MarkupNode &node, const MarkupNode &interaction)
{
    const QList<const MarkupNode *> declarations = node.all(u"responsedeclaration");
    const auto found = std::ranges::find(
        declarations, interaction.attribute(u"responseidentifier"),
        [](const MarkupNode *declaration) { return declaration->attribute(u"identifier"); });
    const MarkupNode &declaration = found != declarations.end() ? **found : node[u"responsedeclaration"];
    const QStringList stated = statedAnswers(declaration);
    const QStringList answers = stated.isEmpty() ? mappedAnswers(declaration) : stated;
    const QString baseType = declaration.attribute(u"basetype");
    const QStringView name = QStringView(interaction.name).chopped(u"interaction"_s.size());
    if (name == u"choice" || name == u"inlinechoice" || name == u"order") {
        if (name == u"order")
            item.kind = QuestionKind::Order;
        else if (declaration.attribute(u"cardinality") == u"multiple"
                 && interaction.attribute(u"maxchoices") != u"1")
            item.kind = QuestionKind::Several;
        item.setOptions(choicesIn(interaction, name == u"inlinechoice" ? u"inlinechoice" : u"simplechoice"),
                        answers);
    } else if (name == u"match" || name == u"associate") {
        readAssociations(item, interaction, answers);
    } else if ((name == u"textentry" || name == u"slider")
               && (baseType == u"float" || baseType == u"integer")) {
        readNumber(item, node, answers);
    } else if (name == u"textentry" || (name == u"extendedtext" && !mappedAnswers(declaration).isEmpty())) {
        item.kind = QuestionKind::Text;
        item.accepted = stated + mappedAnswers(declaration);
    } else if (name == u"extendedtext") {
        item.unplayable = UnplayableKind::Essay;
    } else {
        item.unplayable = name.toString();
    }
}

} // namespace

QtiItem itemOfQti2(const MarkupNode &node)
{
    QList<const MarkupNode *> interactions;
    QtiItem item{.prompt = bodyOf(node[u"itembody"], &interactions)};
    // Where there are several, each is for one outcome, such as "Wrong, try again".
    if (const QList<const MarkupNode *> feedback = node.all(u"modalfeedback"); feedback.size() == 1)
        item.explanation = bodyOf(*feedback[0]);
    if (node[u"templateprocessing"].exists() && node.first(u"printedvariable").exists())
        item.unplayable = u"calculated"_s;
    else if (interactions.isEmpty())
        item.unplayable = UnplayableKind::Description;
    else if (interactions.size() > 1)
        item.unplayable = UnplayableKind::SeveralGaps;
    else
        readInteraction(item, node, *interactions[0]);
    return item;
}

} // namespace hotseat
