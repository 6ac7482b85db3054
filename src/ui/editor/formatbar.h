#pragma once

#include "core/content.h"

#include <QPointer>
#include <QWidget>

namespace hotseat {

class ContentField;
class Typesetter;

/// The buttons and shortcuts for emphasis and formulas. They are its actions().
class FormatBar : public QWidget
{
    Q_OBJECT

public:
    explicit FormatBar(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter) { m_typesetter = typesetter; }
    /// The field that it works on from now on.
    void serve(ContentField *field);

private:
    QAction *addButton(const QString &name, const QString &face, const QString &keys, Emphases look);
    void addEmphasis(Emphasis emphasis, const QString &name, const QString &face, const QString &keys);
    void showLook();
    void editFormula();

    Typesetter *m_typesetter = nullptr;
    QPointer<ContentField> m_field;
};

} // namespace hotseat
