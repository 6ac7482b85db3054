#include "ui/classroom/typedanswerlist.h"
#include "ui_hostwindow.h"

#include "ui/dialogs/prompts.h"

#include <QShortcut>

namespace hotseat {

namespace {

enum Column { AnswerColumn, CountColumn, RemarkColumn };

} // namespace

TypedAnswerList::TypedAnswerList(const Ui::HostWindow &ui, GameRunner &runner)
    : m_ui(ui)
{
    ui.typed->hide();
    ui.typedAnswers->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    ui.typedAnswers->header()->setSectionResizeMode(AnswerColumn, QHeaderView::Stretch);
    connect(ui.typedAnswers, &QTreeWidget::itemChanged, this, [this, &runner](QTreeWidgetItem *item) {
        HostDesk(runner.game())
            .remark({.response = m_answers.at(m_ui.typedAnswers->indexOfTopLevelItem(item)).response,
                     .isAccepted = item->checkState(AnswerColumn) == Qt::Checked});
    });
    connect(ui.acceptNearMiss, &QAbstractButton::clicked, this, [this, &runner] {
        if (const std::optional<MarkedAnswer> answer = nextNearMiss())
            HostDesk(runner.game()).remark({.response = answer->response});
    });
    new QShortcut(Qt::Key_F2, ui.acceptNearMiss, ui.acceptNearMiss, &QAbstractButton::click);
}

void TypedAnswerList::refresh(const HostDesk::View &view)
{
    QTreeWidget &list = *m_ui.typedAnswers;
    m_ui.typed->setVisible(isTyped(view.kind));
    m_ui.typedNote->setVisible(!view.typedAnswers);
    list.setVisible(view.typedAnswers.has_value());

    // Answers that arrive change the order, and Space must still tick the one that the host chose.
    const Response chosen = m_answers.value(list.currentIndex().row()).response;
    m_answers = view.typedAnswers.value_or(QList<MarkedAnswer>());
    const QSignalBlocker quiet(list);
    while (list.topLevelItemCount() > m_answers.size())
        delete list.takeTopLevelItem(list.topLevelItemCount() - 1);
    for (int row = 0; const MarkedAnswer &answer : std::as_const(m_answers)) {
        QTreeWidgetItem *item =
            row < list.topLevelItemCount() ? list.topLevelItem(row) : new QTreeWidgetItem(&list);
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, !answer.isKey));
        item->setCheckState(AnswerColumn, answer.isRight ? Qt::Checked : Qt::Unchecked);
        item->setText(AnswerColumn, textOf(answer));
        item->setText(CountColumn, QLocale().toString(answer.count));
        item->setText(RemarkColumn, answer.isKey        ? tr("Right")
                                    : answer.isRight    ? tr("Accepted")
                                    : answer.isNearMiss ? tr("Near miss")
                                                        : tr("Wrong"));
        if (answer.response == chosen && list.currentItem() != item)
            list.setCurrentItem(item);
        ++row;
    }

    const std::optional<MarkedAnswer> nearMiss = nextNearMiss();
    const QFontMetrics metrics = list.fontMetrics();
    m_ui.acceptNearMiss->setVisible(view.typedAnswers.has_value());
    m_ui.acceptNearMiss->setEnabled(nearMiss.has_value());
    m_ui.acceptNearMiss->setText(
        nearMiss
            ? tr("Accept “%1” (F2)")
                  .arg(asLabel(metrics.elidedText(textOf(*nearMiss), Qt::ElideRight, 12 * metrics.height())))
            : tr("No near miss to accept"));
}

QString TypedAnswerList::textOf(const MarkedAnswer &answer)
{
    const QString text = std::get<Typed>(answer.response).text.simplified();
    return text.isEmpty() ? tr("(The right answer)") : text;
}

std::optional<MarkedAnswer> TypedAnswerList::nextNearMiss() const
{
    const auto found = std::ranges::find_if(
        m_answers, [](const MarkedAnswer &answer) { return answer.isNearMiss && !answer.isRight; });
    return found == m_answers.end() ? std::nullopt : std::optional(*found);
}

} // namespace hotseat
