#pragma once

#include "ui/look/paintcache.h"

#include <QPushButton>

namespace hotseat {

struct Plate;

/// A painted button of the show. Its text is never read as a mnemonic, since it may hold a user's.
class ShowButton : public QPushButton
{
    Q_OBJECT
    Q_PROPERTY(Kind kind READ kind WRITE setKind)
    Q_PROPERTY(QString keyHint MEMBER m_keyHint)

public:
    enum Kind {
        Plain,
        Primary,
        Lifeline,
        Menu,   ///< A large lozenge that is gold while it has the focus.
        Tab,    ///< Gold while checked.
        Switch, ///< Shows a tick while checked.
        Link,
        Pause,
        Remove,
    };
    Q_ENUM(Kind)

    explicit ShowButton(QWidget *parent = nullptr);

    Kind kind() const { return m_kind; }
    void setKind(Kind kind);
    /// Use this instead of setText() for text that is made at run time.
    void setLabel(const QString &label, const QString &keyHint = {});
    QString label() const;
    /// Dimmed, but still clickable, so that a click can be answered with a hint.
    void setDimmed(bool isDimmed);
    void setStruckOut(bool isStruckOut);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void enterEvent(QEnterEvent *event) override;

private:
    void drawFace(ShowPainter &painter) const;
    Plate plate() const;
    QFont labelFont() const;
    double leadWidth() const;

    Kind m_kind = Plain;
    QString m_keyHint;
    bool m_isDimmed = false;
    bool m_isStruckOut = false;
    PaintCache m_face{"button"};
};

} // namespace hotseat
