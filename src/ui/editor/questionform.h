#pragma once

#include "core/backgroundjob.h"
#include "core/flaws.h"
#include "core/question.h"
#include "core/result.h"

#include <QWidget>

class QMimeData;

namespace Ui {
class QuestionForm;
}

namespace hotseat {

/// The form for one question, under a live preview of the stage.
class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    explicit QuestionForm(QWidget *parent = nullptr);
    ~QuestionForm() override;

    /// With no question the form is switched off.
    void setQuestion(const std::optional<Question> &question);
    /// The same question as it is now. A field that has not changed keeps its cursor.
    void updateQuestion(const Question &question);
    const Question &question() const { return m_question; }
    void setFlaws(Flaws flaws);
    void setCategories(const QStringList &categories);
    void setReadOnly(bool isReadOnly);

    /// Takes a pasted or dropped picture; false when the data holds none, or the form cannot be edited.
    bool takePicture(const QMimeData &offered);
    void choosePicture();
    void addOption();

Q_SIGNALS:
    /// By the user. `field` tells runs of typing apart.
    void edited(int field, const hotseat::Question &before);
    /// Enter was pressed at the end of a complete question.
    void finished();
    void failed(const QString &message);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectFields();
    void take(int field);
    void setPicture(const Picture &picture);
    void showPicture();
    void loadPicture(const std::function<Result<QByteArray>()> &read);
    bool isEditable() const { return isEnabled() && !m_isReadOnly; }

    std::unique_ptr<Ui::QuestionForm> m_ui;
    Question m_question;
    bool m_isFilling = false;
    bool m_isReadOnly = false;
    BackgroundJob m_pictureJob;
};

} // namespace hotseat
