#include "formats/plaintext.h"
#include "formats/qti/qtiitem.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

/// Blackboard has a question's terms and partners in blocks of these classes.
bool isBlockOfClass(const MarkupNode &node, QStringView name)
{
    return node.name == u"flow" && node.attribute(u"class") == name;
}

bool isResponse(const MarkupNode &node)
{
    return node.name.startsWith(u"response_") && node.name != u"response_label";
}

/// What an element shows, without the responses and labels inside it.
QString shownBy(const MarkupNode &node)
{
    QString html;
    for (const MarkupNode &child : node.children) {
        const QString address = child.attribute(u"uri").toHtmlEscaped();
        if (child.name == u"mat_formattedtext"
            || (child.name == u"mattext" && child.attribute(u"texttype").contains(u"html")))
            html += std::ranges::any_of(child.children, &MarkupNode::exists) ? child.innerHtml()
                                                                             : child.allText();
        else if (child.name == u"mattext" || child.name == u"matemtext")
            html += child.allText().trimmed().toHtmlEscaped().replace(u'\n', u"<br>"_s) + u' ';
        else if (child.name == u"matbreak")
            html += u"<br>"_s;
        else if (child.name == u"matimage" && address.isEmpty())
            html += uR"(<img src="data:image;base64,%1">)"_s.arg(child.allText().toHtmlEscaped());
        else if (child.name.startsWith(u"mat") && !address.isEmpty())
            html += uR"(<img src="%1">)"_s.arg(address);
        else if (!child.name.startsWith(u"response_") && child.name != u"altmaterial"
                 && !isBlockOfClass(child, u"RESPONSE_BLOCK") && !isBlockOfClass(child, u"RIGHT_MATCH_BLOCK"))
            html += shownBy(child);
    }
    return html;
}

void collectResponses(const MarkupNode &node,
                      QList<std::pair<const MarkupNode *, const MarkupNode *>> &withParents)
{
    for (const MarkupNode &child : node.children) {
        if (isResponse(child))
            withParents.emplaceBack(&child, &node);
        else
            collectResponses(child, withParents);
    }
}

QList<std::pair<QString, QString>> labelsOf(const MarkupNode &response)
{
    QList<std::pair<QString, QString>> labels;
    for (const MarkupNode *label : response.all(u"response_label")) {
        const QString html = shownBy(*label);
        labels.append(
            {label->attribute(u"ident"), html.isEmpty() ? label->allText().trimmed().toHtmlEscaped() : html});
    }
    return labels;
}

/// What a condition earns. Blackboard says "correct" where others give points.
double worthOf(const MarkupNode &condition)
{
    const MarkupNode &score = condition[u"setvar"];
    const QString points = score.allText().trimmed();
    if (score.attribute(u"action") == u"Subtract"
        || score.attribute(u"varname").contains(u"incorrect", Qt::CaseInsensitive))
        return 0;
    const bool isCalledCorrect = condition.attribute(u"title").compare(u"correct", Qt::CaseInsensitive) == 0
                                 || condition[u"displayfeedback"].attribute(u"linkrefid") == u"correct";
    return points.toDouble() > 0 || !isCalledCorrect ? points.toDouble() : 1;
}

/// What the conditions that earn points ask of the responses.
class ScoringKey
{
public:
    enum class Credit { Full, Any };

    ScoringKey(const MarkupNode &item, Credit credit)
    {
        QList<const MarkupNode *> conditions = item.all(u"respcondition");
        conditions.removeIf([](const MarkupNode *condition) {
            return condition->first(u"conditionvar").allText().trimmed().isEmpty();
        });
        double best = 0;
        for (const MarkupNode *condition : std::as_const(conditions))
            best = std::max(best, worthOf(*condition));
        for (const MarkupNode *condition : std::as_const(conditions)) {
            if (const double worth = worthOf(*condition);
                worth > 0 && (credit == Credit::Any || worth == best))
                collect((*condition)[u"conditionvar"]);
        }
    }

    QStringList values;
    QHash<QString, QString> byResponse;
    std::optional<double> lowest;
    std::optional<double> highest;

private:
    void collect(const MarkupNode &tests)
    {
        for (const MarkupNode &test : tests.children) {
            const QString value = test.allText().trimmed();
            if (test.name == u"varequal" && !value.isEmpty()) {
                values.append(value);
                byResponse.insert(test.attribute(u"respident"), value);
            } else if (test.name.startsWith(u"vargt") && !lowest) {
                lowest = value.toDouble();
            } else if (test.name.startsWith(u"varlt") && !highest) {
                highest = value.toDouble();
            } else if (test.name == u"and" || test.name == u"or") {
                collect(test);
            }
        }
    }
};

QString typeOfItem(const MarkupNode &node)
{
    for (const MarkupNode *field : node.all(u"qtimetadatafield")) {
        const QString label = (*field)[u"fieldlabel"].allText().trimmed();
        if (label == u"question_type" || label == u"qmd_questiontype" || label == u"cc_profile")
            return (*field)[u"fieldentry"].allText().trimmed();
    }
    return node.first(u"bbmd_questiontype").allText().trimmed();
}

QString explanationOf(const MarkupNode &node)
{
    for (const QStringView id : {u"general_fb", u"solution", u"correct_fb", u"correct"}) {
        for (const MarkupNode *feedback : node.all(u"itemfeedback")) {
            if (const QString html = feedback->attribute(u"ident") == id ? shownBy(*feedback) : QString();
                !html.trimmed().isEmpty())
                return html;
        }
    }
    return {};
}

void readMatching(QtiItem &item, const MarkupNode &node,
                  const QList<std::pair<const MarkupNode *, const MarkupNode *>> &responses)
{
    QStringList apart;
    for (const MarkupNode &block : node[u"presentation"][u"flow"].children) {
        for (const MarkupNode &partner : block.children) {
            if (isBlockOfClass(block, u"RIGHT_MATCH_BLOCK") && partner.exists())
                apart.append(shownBy(partner));
        }
    }
    const ScoringKey key(node, ScoringKey::Credit::Any);
    QList<std::pair<QString, QString>> pairs;
    QStringList candidates;
    for (const auto &[response, parent] : responses) {
        pairs.append({shownBy(apart.isEmpty() ? *response : *parent), {}});
        candidates.clear();
        for (const auto &[id, text] : labelsOf(*response)) {
            candidates.append(apart.value(candidates.size(), text));
            if (id == key.byResponse.value(response->attribute(u"ident")))
                pairs.last().second = candidates.last();
        }
    }
    item.setPairs(pairs, candidates);
}

void readTyped(QtiItem &item, const MarkupNode &response, const ScoringKey &key, const QString &type)
{
    const QString fieldType = response.first(u"render_fib").attribute(u"fibtype");
    const bool isNumber = response.name == u"response_num" || fieldType == u"Decimal"
                          || fieldType == u"Integer" || type.startsWith(u"numeric")
                          || (key.lowest && key.highest);
    item.kind = isNumber ? QuestionKind::Number : QuestionKind::Text;
    if (isNumber) {
        item.value = key.values.value(0);
        if (key.lowest && key.highest)
            item.setRange(*key.lowest, *key.highest);
    } else if (key.values.isEmpty() || type.contains(u"essay")) {
        item.unplayable = UnplayableKind::Essay;
    } else {
        item.accepted = key.values;
    }
}

void readChoices(QtiItem &item, const MarkupNode &node, const MarkupNode &response, const QString &type)
{
    const QString cardinality = response.attribute(u"rcardinality").toLower();
    item.kind = cardinality == u"multiple"  ? QuestionKind::Several
                : cardinality == u"ordered" ? QuestionKind::Order
                                            : QuestionKind::Choice;
    const ScoringKey key(node, item.kind == QuestionKind::Choice ? ScoringKey::Credit::Full
                                                                 : ScoringKey::Credit::Any);
    item.setOptions(labelsOf(response), key.values);
    if (type.contains(u"blanks") || type.contains(u"dropdowns")) {
        const QString gap = u'[' + response[u"material"].allText().trimmed() + u']';
        item.prompt.replace(gap, gapMark);
    }
    // Canvas lists what may be typed in a named gap as if it were options.
    if (type.contains(u"blanks")) {
        item.kind = QuestionKind::Text;
        item.options.clear();
        item.right.clear();
        for (const MarkupNode *label : response.all(u"response_label"))
            item.accepted.append(label->allText().trimmed());
    }
}

} // namespace

QtiItem itemOfQti1(const MarkupNode &node)
{
    static const QRegularExpression others(u"calculated|upload|hot ?spot|categoriz|jumbled|arithmetic"_s);
    const QString type = typeOfItem(node).toLower();
    QList<std::pair<const MarkupNode *, const MarkupNode *>> responses;
    collectResponses(node[u"presentation"], responses);
    QtiItem item{.prompt = shownBy(node[u"presentation"]), .explanation = explanationOf(node)};
    if (type.contains(others)) {
        item.unplayable = QString(type).remove(u"_question"_s).replace(u'_', u' ');
    } else if (responses.isEmpty()) {
        item.unplayable = UnplayableKind::Description;
    } else if (type.contains(u"match")) {
        readMatching(item, node, responses);
    } else if (responses.size() > 1) {
        item.unplayable = UnplayableKind::SeveralGaps;
    } else if (const MarkupNode &response = *responses[0].first;
               response.first(u"render_choice").exists() || response.first(u"ims_render_object").exists()) {
        readChoices(item, node, response, type);
    } else if (response.name == u"response_str" || response.name == u"response_num") {
        readTyped(item, response, ScoringKey(node, ScoringKey::Credit::Full), type);
    } else {
        item.unplayable = type.isEmpty() ? response.name : type;
    }
    // Some programs put the prompt inside the response.
    if (item.prompt.trimmed().isEmpty() && responses.size() == 1)
        item.prompt = shownBy(*responses[0].first);
    return item;
}

} // namespace hotseat
