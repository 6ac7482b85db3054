#pragma once

#include "core/clock.h"
#include "play/stagescene.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace Ui {
class StageView;
}

namespace hotseat {

class Confetti;
class OptionButton;
class ShowButton;

/// The stage: paints a scene and reports clicks. It serves the game and the editor's preview.
class StageView : public QWidget
{
    Q_OBJECT

public:
    explicit StageView(QWidget *parent = nullptr);
    ~StageView() override;

    void setScene(const StageScene &scene);
    /// No time hides the clock.
    void setClock(std::optional<Duration> left, Duration limit, bool isRunning);
    void showHint(const QString &hint);

Q_SIGNALS:
    void optionClicked(int option);
    void lifelineClicked(hotseat::Lifeline lifeline);
    void primaryClicked();
    void secondaryClicked();
    void pauseClicked();
    void friendClicked(int choice);
    void articleClicked();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::array<OptionButton *, optionSlots> optionButtons() const;
    void showLifelines(const QList<LifelineScene> &lifelines);
    void showMessage(const std::optional<MessageScene> &message);
    void showHelp(const StageScene &scene);
    void balanceClock();

    std::unique_ptr<Ui::StageView> m_ui;
    QMap<Lifeline, ShowButton *> m_lifelineButtons;
    Confetti *m_confetti;
    QTimer m_hintTimer;
    QString m_notice;
    std::tuple<QString, QString, bool> m_moment;
    Mood m_mood = Mood::Neutral;
};

} // namespace hotseat
