#include "core/responsejson.h"

#include "core/jsonlists.h"
#include "core/overloaded.h"

namespace hotseat {

QJsonObject withResponse(QJsonObject line, const Response &response)
{
    std::visit(Overloaded{[&](const Pick &pick) { line[u"option"] = pick.option; },
                          [&](const Picks &picks) { line[u"picks"] = toJson(picks.options); },
                          [&](const Sequence &sequence) { line[u"sequence"] = toJson(sequence.options); },
                          [&](const Typed &typed) { line[u"typed"] = typed.text; }},
               response);
    return line;
}

Response responseIn(const QJsonObject &line)
{
    if (line.contains(u"picks"))
        return Picks{numbersFromJson(line[u"picks"])};
    if (line.contains(u"sequence"))
        return Sequence{numbersFromJson(line[u"sequence"])};
    if (line.contains(u"typed"))
        return Typed{line[u"typed"].toString()};
    return Pick{line[u"option"].toInt(-1)};
}

} // namespace hotseat
