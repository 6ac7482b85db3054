#pragma once

#include "core/response.h"

namespace hotseat {

/// An answer in the making on the stage: options chosen one by one, or text so far.
class Draft
{
public:
    /// A place of an order or a match that has no option yet.
    static constexpr int vacant = -1;

    Draft() = default;
    explicit Draft(const Question &question);
    /// With all of a response filled in.
    Draft(const Question &question, const Response &response);

    /// Where an answer has several options, choosing one again takes it back.
    void choose(int option);
    /// Empties a place of an order or a match, and makes it the next to be filled.
    void aimAt(int place);
    void takeBack();
    void type(const QString &text) { m_text = text.left(longestTypedResponse); }
    /// The option that the arrow keys have reached.
    void pointAt(int option) { m_pointer = option; }

    /// For an order or a match, one for each place.
    const QList<int> &options() const { return m_options; }
    const QString &text() const { return m_text; }
    std::optional<int> pointer() const { return m_pointer; }
    /// The place that the next option will take.
    std::optional<int> nextPlace() const;
    bool isEmpty() const;
    /// Once it is a whole answer.
    std::optional<Response> response() const;

private:
    bool hasPlaces() const;

    Question m_question;
    QList<int> m_options;
    QString m_text;
    int m_aim = 0;
    std::optional<int> m_pointer;
};

} // namespace hotseat
