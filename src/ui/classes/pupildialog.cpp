#include "ui/classes/pupildialog.h"
#include "ui_pupildialog.h"

#include "ui/desk/deskicon.h"

namespace hotseat {

PupilDialog::PupilDialog(const ClassList &list, const Pupil &pupil, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::PupilDialog>())
    , m_list(list)
    , m_pupil(pupil)
{
    m_ui->setupUi(this);
    setWindowTitle(tr("%1 (%2)").arg(pupil.name, list.name));
    m_ui->name->setText(pupil.name);
    m_ui->nickname->setText(pupil.nickname);
    m_ui->makeUp->setIcon(deskIcon(Glyph::Shuffle));
    m_ui->card->setMaximum(highestCard);
    m_ui->card->setValue(pupil.card);
    m_ui->remembered->setChecked(!pupil.phones.isEmpty());
    m_ui->remembered->setEnabled(!pupil.phones.isEmpty());
    if (pupil.phones.isEmpty())
        m_ui->remembered->setText(tr("None is remembered yet"));
    m_ui->time->setCurrentIndex(static_cast<int>(pupil.needs.time));
    m_ui->readsAloud->setChecked(pupil.needs.readsAloud);
    m_ui->optionFewer->setChecked(pupil.needs.hasOneOptionFewer);
    m_ui->largeText->setChecked(pupil.needs.hasLargeText);
    m_ui->problem->hide();
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PupilDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->makeUp, &QAbstractButton::clicked, this, [this] {
        m_ui->nickname->setText(Classes::madeUpNickname(m_list, m_pupil, m_ui->nickname->text()));
    });
}

PupilDialog::~PupilDialog() = default;

ClassBook::Change PupilDialog::change() const
{
    const Pupil wanted{.id = m_pupil.id,
                       .name = m_ui->name->text(),
                       .nickname = m_ui->nickname->text(),
                       .card = m_ui->card->value(),
                       .needs = {static_cast<Accommodations::Time>(m_ui->time->currentIndex()),
                                 m_ui->readsAloud->isChecked(), m_ui->optionFewer->isChecked(),
                                 m_ui->largeText->isChecked()}};
    return [wanted,
            forgets = m_ui->remembered->isEnabled() && !m_ui->remembered->isChecked()](Classes &classes) {
        if (forgets)
            classes.forgetPhonesOf(wanted.id);
        MaybeError error = classes.renamePupil(wanted.id, wanted.name);
        error = error ? error : classes.setNickname(wanted.id, wanted.nickname);
        error = error ? error : classes.setCard(wanted.id, wanted.card);
        return error ? error : classes.setNeeds(wanted.id, wanted.needs);
    };
}

void PupilDialog::accept()
{
    Classes trial(QList<ClassList>{m_list});
    if (const MaybeError error = change()(trial)) {
        m_ui->problem->setText(error->message);
        m_ui->problem->show();
    } else {
        QDialog::accept();
    }
}

} // namespace hotseat
