#pragma once

#include "core/backgroundjob.h"
#include "core/media.h"
#include "core/result.h"

#include <QWidget>

class QMimeData;
class QToolButton;

namespace Ui {
class AttachmentField;
}

namespace hotseat {

/// A picture or a sound with its description. It is hidden while it has none.
class AttachmentField : public QWidget
{
    Q_OBJECT

public:
    ~AttachmentField() override;

    void setAttachment(const Attachment &attachment);
    const Attachment &attachment() const { return m_attachment; }
    void setReadOnly(bool isReadOnly);
    QWidget *lastTabStop() const;
    /// Asks for a file.
    void choose();
    /// Takes what was pasted or dropped; false when that is nothing of its kind.
    virtual bool take(const QMimeData &offered) = 0;

Q_SIGNALS:
    /// The user gave it another file, or removed it.
    void replaced();
    void described();
    /// Enter was pressed in the description.
    void entered();

protected:
    struct Medium {
        QString chooseTitle;
        QString descriptionName;
        QString descriptionHint;
        QString removeName;
        /// Gives the bytes to keep, on another thread.
        Result<QByteArray> (*check)(const QByteArray &);
    };

    AttachmentField(Medium medium, QWidget *parent);

    virtual QString fileFilter() const = 0;
    /// Makes the button stand for the present file.
    virtual void showFile() = 0;
    QToolButton *button() const;
    /// `read` runs on another thread.
    void load(const std::function<Result<QByteArray>()> &read);
    void loadFile(const QString &path);

private:
    void showLoading();
    void remove();

    std::unique_ptr<Ui::AttachmentField> m_ui;
    Medium m_medium;
    Attachment m_attachment;
    BackgroundJob m_loading;
};

} // namespace hotseat
