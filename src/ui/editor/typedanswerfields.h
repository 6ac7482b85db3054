#pragma once

#include "core/question.h"

#include <QWidget>

namespace Ui {
class TypedAnswerFields;
}

namespace hotseat {

/// The right answer of a question that is answered by typing: the accepted texts, or a number.
class TypedAnswerFields : public QWidget
{
    Q_OBJECT

public:
    enum class Part { Accepted, Accents, Value, Tolerance, Unit };

    explicit TypedAnswerFields(QWidget *parent = nullptr);
    ~TypedAnswerFields() override;

    void setQuestion(const Question &question);
    /// Only this part, so that the others keep every digit that they came with.
    void writeTo(Question &question, Part part) const;
    /// Says what the number's fields were taken to mean, or why one was not understood.
    void explain(const Question &question);
    void setReadOnly(bool isReadOnly);
    void focusFirst();

Q_SIGNALS:
    /// By the user.
    void edited(hotseat::TypedAnswerFields::Part part);
    /// Enter was pressed in the last field, or on an empty line.
    void finished();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    std::unique_ptr<Ui::TypedAnswerFields> m_ui;
};

} // namespace hotseat
