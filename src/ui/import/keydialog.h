#pragma once

#include "formats/draftkeys.h"

#include <QDialog>

namespace Ui {
class KeyDialog;
}

namespace hotseat {

class Typesetter;

/// Shows one draft after another, and takes a letter for each. However it is closed, the keys stay.
class KeyDialog : public QDialog
{
    Q_OBJECT

public:
    /// There is at least one draft. It begins at `firstQuestion` if that is one, or else at the first with
    /// no key.
    KeyDialog(QList<Question> questions, QList<KeyableDraft> drafts, DraftKeys keys, int firstQuestion,
              Typesetter *typesetter, QWidget *parent);
    ~KeyDialog() override;

    const DraftKeys &keys() const { return m_keys; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool takeKey(const QKeyEvent &event);
    void pick(int option, Qt::KeyboardModifiers modifiers);
    void setKey(const QList<int> &rightOptions);
    void goTo(qsizetype draft);
    void showDraft();
    QString numberOf(const KeyableDraft &draft) const;
    const KeyableDraft &current() const { return m_drafts[m_current]; }

    std::unique_ptr<Ui::KeyDialog> m_ui;
    const QList<Question> m_questions;
    const QList<KeyableDraft> m_drafts;
    DraftKeys m_keys;
    qsizetype m_current = 0;
    qsizetype m_keyedCount = 0;
    bool m_isPickingSeveral = false;
};

} // namespace hotseat
