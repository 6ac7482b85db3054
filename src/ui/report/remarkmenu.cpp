#include "ui/report/remarkmenu.h"

#include "teaching/reports/figures.h"
#include "teaching/reports/reporttable.h"
#include "ui/dialogs/prompts.h"

using namespace Qt::StringLiterals;

namespace hotseat {

RemarkMenu::RemarkMenu(const std::function<std::optional<Round>()> &round,
                       const std::function<void(const Remarked &)> &chosen, QWidget *parent)
    : QMenu(parent)
{
    connect(this, &QMenu::aboutToShow, this, [this, round, chosen] {
        clear();
        const Round marked = round().value_or(Round());
        for (const MarkedAnswer &answer : answersTo(marked)) {
            const QString wording = Report::wording(marked.question, answer.response).plain().simplified();
            const QString text =
                asLabel(fontMetrics().elidedText(wording, Qt::ElideRight, 30 * fontMetrics().height()));
            QAction *action = addAction(
                takesOnePick(marked.question.kind) ? u'&' + text : text + u"\t× %L1"_s.arg(answer.count));
            action->setCheckable(true);
            action->setChecked(answer.isRight);
            action->setEnabled(!answer.isKey);
            connect(action, &QAction::triggered, this, [chosen, response = answer.response](bool isAccepted) {
                chosen({.response = response, .isAccepted = isAccepted});
            });
        }
    });
}

} // namespace hotseat
