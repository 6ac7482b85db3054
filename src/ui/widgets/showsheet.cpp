#include "ui/widgets/showsheet.h"
#include "ui_showsheet.h"

#include "core/backgroundjob.h"
#include "ui/look/formscaling.h"
#include "ui/look/showpainter.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/showbutton.h"

#include <QKeyEvent>

namespace hotseat {

ShowSheet::ShowSheet(QWidget *parent)
    : QWidget(parent)
{
    hide();
}

ShowSheet::~ShowSheet() = default;

void ShowSheet::open(const SheetContent &content)
{
    // Built on first use, to spare the program's start.
    if (!m_ui) {
        m_ui = std::make_unique<Ui::ShowSheet>();
        m_ui->setupUi(this);
        setGeometry(parentWidget()->rect());
    }
    if (isHidden())
        m_focusBefore = window()->focusWidget();
    for (QWidget *widget : std::exchange(m_added, {})) {
        widget->hide();
        widget->deleteLater();
    }
    m_onEscape = content.onEscape;
    m_ui->title->setText(content.title);
    m_ui->text->setText(content.text);
    m_ui->text->setVisible(!content.text.isEmpty());
    m_ui->details->setPlainText(content.details);
    m_ui->details->setVisible(!content.details.isEmpty());
    addKeys(content.keys);

    m_focusRing.clear();
    const QList<SheetAction> actions =
        content.actions.isEmpty() ? QList<SheetAction>{{tr("OK"), content.onEscape}} : content.actions;
    for (const SheetAction &action : actions) {
        auto *button = new ShowButton(m_ui->card);
        button->setKind(m_focusRing.isEmpty() ? ShowButton::Primary : ShowButton::Plain);
        button->setLabel(action.label);
        button->setObjectName(QLatin1StringView("action"));
        button->setMinimumWidth(170);
        connect(button, &QAbstractButton::clicked, this, [this, action] { finish(action.run); });
        m_ui->buttons->addWidget(button);
        m_added.append(button);
        m_focusRing.append(button);
        button->show();
    }
    if (!content.details.isEmpty())
        m_focusRing.append(m_ui->details);

    applyLook(this);
    raise();
    show();
    m_focusRing.first()->setFocus();
    setAccessibleName(content.title);
    announce(this, content.title + u'\n' + content.text);
}

void ShowSheet::showProgress(const BackgroundJob &job)
{
    const auto progress =
        connect(&job, &BackgroundJob::progressed, this, [this, text = m_ui->text->text()](int percent) {
            m_ui->text->setText(text + u'\n' + tr("%L1%").arg(percent));
        });
    connect(
        &job, &BackgroundJob::stopped, this, [progress] { disconnect(progress); }, Qt::SingleShotConnection);
}

void ShowSheet::addKeys(const QList<std::pair<QString, QString>> &keys)
{
    for (int row = 0; const auto &[key, meaning] : keys) {
        for (const int column : {0, 1}) {
            auto *label = new FittedLabel(m_ui->card);
            label->setText(column == 0 ? key : meaning);
            label->setVoice(column == 0 ? FittedLabel::Prize : FittedLabel::Body);
            label->setAlignment(column == 0 ? Qt::AlignRight : Qt::AlignLeft);
            m_ui->keys->addWidget(label, row, column);
            m_added.append(label);
        }
        ++row;
    }
}

void ShowSheet::dismiss()
{
    if (isHidden())
        return;
    hide();
    // A field may have been hidden meanwhile, as an answer is during a pause. Its page then takes the keys.
    QWidget *back = m_focusBefore;
    while (back && !back->isWindow()
           && (!back->isVisible() || (back != m_focusBefore && back->focusPolicy() == Qt::NoFocus)))
        back = back->parentWidget();
    if (back && !back->isWindow())
        back->setFocus();
}

void ShowSheet::finish(const std::function<void()> &action)
{
    // The action may open this sheet again, which replaces the one that is running.
    const std::function<void()> run = action; // NOLINT(performance-unnecessary-copy-initialization)
    dismiss();
    if (run)
        run();
}

void ShowSheet::paintEvent(QPaintEvent *)
{
    ShowPainter painter(this);
    painter.fillRect(rect(), painter.theme().shade);
}

void ShowSheet::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        finish(m_onEscape);
}

bool ShowSheet::focusNextPrevChild(bool next)
{
    const auto count = m_focusRing.size();
    m_focusRing[(m_focusRing.indexOf(focusWidget()) + (next ? 1 : count - 1)) % count]->setFocus(
        Qt::TabFocusReason);
    return true;
}

} // namespace hotseat
