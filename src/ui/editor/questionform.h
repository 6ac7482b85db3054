#pragma once

#include "core/flaws.h"
#include "core/question.h"

#include <QWidget>

class QMimeData;

namespace Ui {
class QuestionForm;
}

namespace hotseat {

class Soundtrack;
class Typesetter;

/// The form for one question of any kind, under a live preview of the stage.
class QuestionForm : public QWidget
{
    Q_OBJECT

public:
    /// The field of an edit that is no typing, and so is undone on its own.
    static constexpr int wholeStep = 0;

    explicit QuestionForm(QWidget *parent = nullptr);
    ~QuestionForm() override;

    /// Comes before all else. Either may be missing.
    void setUp(Typesetter *typesetter, Soundtrack *soundtrack);
    /// With no question the form is switched off.
    void setQuestion(const std::optional<Question> &question);
    /// The same question as it is now. A field that has not changed keeps its cursor.
    void updateQuestion(const Question &question);
    const Question &question() const { return m_question; }
    void setFlaws(Flaws flaws);
    void setCategories(const QStringList &categories);
    void setReadOnly(bool isReadOnly);
    QList<QAction *> formatActions() const;

    /// Takes a picture or sound that was pasted or dropped on `target`, which may be an option. False when
    /// the data holds none, or the form cannot be edited.
    bool takeMedia(const QMimeData &offered, const QWidget *target = nullptr);
    void choosePicture();
    void chooseSound();
    void chooseKind();
    void addOption();

Q_SIGNALS:
    /// By the user. `field` tells runs of typing apart.
    void edited(int field, const hotseat::Question &before);
    /// Enter was pressed at the end of a complete question.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void connectTexts();
    void connectAnswer();
    void connectSettings();
    void followFocus(QWidget *focus);
    void edit(int field, const std::function<void(Question &)> &change);
    void changeKind(QuestionKind kind);
    void showAnswer();
    void showSettings();
    void showAdvice();
    QString formulaProblem() const;
    void focusAnswer();
    void finish();
    bool isEditable() const { return isEnabled() && !m_isReadOnly; }

    std::unique_ptr<Ui::QuestionForm> m_ui;
    Typesetter *m_typesetter = nullptr;
    Question m_question;
    /// So that going through the list of kinds loses nothing on the way.
    std::optional<Question> m_beforeKindChanges;
    Flaws m_flaws;
    bool m_isFilling = false;
    bool m_isReadOnly = false;
};

} // namespace hotseat
