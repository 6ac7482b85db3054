#pragma once

#include <QJsonArray>

namespace hotseat {

inline QJsonArray toJson(const QList<int> &numbers)
{
    QJsonArray json;
    std::ranges::copy(numbers, std::back_inserter(json));
    return json;
}

inline QList<int> numbersFromJson(const QJsonValue &json)
{
    QList<int> list;
    for (const auto &number : json.toArray())
        list.append(number.toInt());
    return list;
}

} // namespace hotseat
