#pragma once

#include "core/backgroundjob.h"
#include "play/interruptedgames.h"
#include "play/reviewmodel.h"
#include "play/showcontext.h"

#include <QWidget>

namespace Ui {
class InterruptedPage;
}

namespace hotseat {

class ShowSheet;

/// Every game that was left unfinished, to resume or discard.
class InterruptedPage : public QWidget
{
    Q_OBJECT

public:
    InterruptedPage(const ShowContext &context, ShowSheet &sheet, QWidget *parent = nullptr);
    ~InterruptedPage() override;

Q_SIGNALS:
    void resumeChosen(const QString &id);
    void backChosen();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void load();
    void list(const QList<InterruptedGame> &games);
    InterruptedGame chosen() const;
    void resume();
    void askToDiscard();
    void askToTakeOver();
    /// In the background; the list is then read again.
    void change(const std::function<MaybeError(const DataFolder &, const GameStore &)> &work);

    std::unique_ptr<Ui::InterruptedPage> m_ui;
    const ShowContext &m_context;
    ShowSheet &m_sheet;
    QList<InterruptedGame> m_games;
    ReviewModel m_model;
    BackgroundJob m_job;
};

} // namespace hotseat
