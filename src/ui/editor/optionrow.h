#pragma once

#include "core/question.h"

#include <QWidget>

namespace Ui {
class OptionRow;
}

namespace hotseat {

class ContentField;
class PictureField;
class Typesetter;

/// The fields of one option or, in a match, of one pair.
class OptionRow : public QWidget
{
    Q_OBJECT

public:
    struct Entry {
        Option option;
        Option term;
        bool isRight = false;

        bool isBlank() const { return option.isBlank() && term.isBlank(); }
    };

    OptionRow(int place, Typesetter *typesetter, QWidget *parent);
    ~OptionRow() override;

    void setKind(QuestionKind kind);
    void setEntry(const Entry &entry);
    Entry entry() const;
    void setRight(bool isRight);
    /// As a click on its button does.
    void mark();
    void setReadOnly(bool isReadOnly);

    ContentField *firstField() const;
    /// In the order in which Tab reaches them, whatever the kind.
    QWidgetList tabStops() const;
    /// The picture of the side that this widget belongs to.
    PictureField *pictureFor(const QWidget *widget) const;

Q_SIGNALS:
    void typed();
    void pictureReplaced();
    void marked();
    /// Enter was pressed in its last field, or in an empty row.
    void entered();
    void moved(int step);
    void removed();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void connectSide(ContentField *field, PictureField *picture);
    void connectActions();
    void goOnFrom(const ContentField *field);
    QAbstractButton *markButton() const;

    std::unique_ptr<Ui::OptionRow> m_ui;
    int m_place;
    QuestionKind m_kind = QuestionKind::Choice;
};

} // namespace hotseat
