#pragma once

#include "play/gamerunner.h"
#include "teaching/hostdesk.h"

namespace Ui {
class HostWindow;
}

namespace hotseat {

/// What the class has typed, in the host's window. A tick accepts an answer, and one key the next near miss.
class TypedAnswerList : public QObject
{
    Q_OBJECT

public:
    TypedAnswerList(const Ui::HostWindow &ui, GameRunner &runner);

    void refresh(const HostDesk::View &view);

private:
    static QString textOf(const MarkedAnswer &answer);
    std::optional<MarkedAnswer> nextNearMiss() const;

    const Ui::HostWindow &m_ui;
    QList<MarkedAnswer> m_answers; ///< One for each row.
};

} // namespace hotseat
