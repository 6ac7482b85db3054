#pragma once

#include "play/stagescene.h"

#include <QWidget>

class QLineEdit;

namespace hotseat {

/// The plate on which an answer is typed. A real text field lies on it, for input methods and screen readers.
class EntryPlate : public QWidget
{
    Q_OBJECT

public:
    explicit EntryPlate(QWidget *parent = nullptr);

    void setEntry(const EntryScene &entry);
    QLineEdit &field() const { return *m_field; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QRectF plateBox() const;
    QRectF unitBox() const;
    void dressField();

    QLineEdit *m_field;
    QString m_unit;
};

} // namespace hotseat
