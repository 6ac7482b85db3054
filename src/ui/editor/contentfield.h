#pragma once

#include "core/content.h"

#include <QTextEdit>

namespace hotseat {

class InlineFormulas;
class Typesetter;

/// A field for text with emphasis and formulas, which grows with its text. The shortcuts of the actions
/// that are added to it win over those of the window.
class ContentField : public QTextEdit
{
    Q_OBJECT

public:
    explicit ContentField(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter);
    void setContent(const Content &content);
    /// Exactly what was set, until the user changes the text.
    const Content &content() const { return m_content; }

    /// At the cursor.
    Emphases look() const;
    /// For the selection, or else for what is typed next.
    void toggle(Emphasis emphasis);
    /// Selects the formula beside the cursor, if nothing is selected. Gives the selection as LaTeX.
    QString selectFormula();
    /// In place of the selection.
    void putFormula(const QString &latex);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    /// By the user.
    void edited();
    /// Enter was pressed. Shift and Enter break the line.
    void entered();
    /// The selected formula was double-clicked, or Enter was pressed on it.
    void formulaOpened();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    QMimeData *createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData *offered) override;

private:
    QList<Span> spans() const;
    void take();
    void describe();
    void fitHeight();
    void insert(const QList<Span> &spans);
    bool hasRoomFor(qsizetype characters);
    bool selectFormulaAt(int position);
    void finishTypedFormula();
    QAction *actionFor(const QKeyEvent &key) const;
    int greatestHeight() const;

    InlineFormulas *m_formulas;
    Content m_content;
    QList<Span> m_spans; ///< As the document last had them.
    bool m_isFilling = false;
};

} // namespace hotseat
