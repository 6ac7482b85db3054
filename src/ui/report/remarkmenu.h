#pragma once

#include "core/quiz.h"

#include <QMenu>

namespace hotseat {

/// A round's options, or the answers that were given, ticked where they count as right.
class RemarkMenu : public QMenu
{
    Q_OBJECT

public:
    /// `round` is asked whenever the menu opens. `chosen` gets an event that lacks only its round's number.
    RemarkMenu(const std::function<std::optional<Round>()> &round,
               const std::function<void(const Remarked &)> &chosen, QWidget *parent);
};

} // namespace hotseat
