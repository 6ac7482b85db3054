#include "ui/report/remarkmenu.h"

using namespace Qt::StringLiterals;

namespace hotseat {

RemarkMenu::RemarkMenu(const std::function<std::optional<Round>()> &round,
                       const std::function<void(const Remarked &)> &chosen, QWidget *parent)
    : QMenu(parent)
{
    connect(this, &QMenu::aboutToShow, this, [this, round, chosen] {
        clear();
        const Round marked = round().value_or(Round());
        for (int option = 0; option < marked.question.options.size(); ++option) {
            const QString text =
                fontMetrics().elidedText(marked.question.options[option].text.plain().simplified(),
                                         Qt::ElideRight, 30 * fontMetrics().height());
            QAction *action =
                addAction(u"&%1: %2"_s.arg(optionLetter(option), QString(text).replace(u'&', "&&"_L1)));
            action->setCheckable(true);
            action->setChecked(marked.isRight(Pick{option}));
            action->setEnabled(mark(marked.question, Pick{option}) != Grade::Right);
            connect(action, &QAction::triggered, this, [chosen, option](bool isAccepted) {
                chosen({.response = Pick{option}, .isAccepted = isAccepted});
            });
        }
    });
}

} // namespace hotseat
