#pragma once

#include "ui/editor/optionrow.h"

namespace hotseat {

/// The rows of a question that has options, and its right answer among them.
class OptionFields : public QWidget
{
    Q_OBJECT

public:
    explicit OptionFields(QWidget *parent = nullptr);

    /// Makes the first rows, which Tab reaches after `before`.
    void setUp(Typesetter *typesetter, QWidget *before);
    void setQuestion(const Question &question);
    /// Without the empty rows at the end.
    void writeTo(Question &question) const;
    void setReadOnly(bool isReadOnly);

    void focusFirst();
    void addOption();
    void markRight(int option);
    /// The picture of the option or term that this widget belongs to, if it does.
    PictureField *pictureFor(const QWidget *widget) const;

Q_SIGNALS:
    void typed(int row);
    /// The user changed something other than by typing.
    void changed();
    /// Enter was pressed in the last option.
    void finished();

private:
    using Entries = QList<OptionRow::Entry>;

    Entries entries() const;
    void setEntries(const Entries &entries);
    void setCount(qsizetype count);
    void addRow();
    void takeMark(int row);
    void moveRow(int row, int step);
    void removeRow(int row);
    void goOn(int row);

    Typesetter *m_typesetter = nullptr;
    QWidget *m_lastTabStop = nullptr;
    QList<OptionRow *> m_rows; ///< Those past m_count are hidden.
    qsizetype m_count = 0;
    QuestionKind m_kind = QuestionKind::Choice;
    bool m_isReadOnly = false;
};

} // namespace hotseat
