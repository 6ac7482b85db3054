#include "ui/editor/formuladialog.h"
#include "ui_formuladialog.h"

#include "typeset/typesetter.h"
#include "ui/widgets/announce.h"
#include "ui/widgets/contentdelegate.h"

#include <QFontDatabase>
#include <QListWidget>

namespace hotseat {

namespace {

constexpr int latexRole = Qt::UserRole;

Content asFormula(const QString &latex)
{
    return Content::fromSpans({{latex, {}, true}});
}

QFont enlarged(QFont font, qreal factor)
{
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * factor));
    return font;
}

} // namespace

FormulaDialog::FormulaDialog(const QString &latex, Typesetter *typesetter, QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::FormulaDialog>())
    , m_typesetter(typesetter)
{
    m_ui->setupUi(this);
    m_ui->problem->hide();
    m_ui->preview->setFont(enlarged(font(), 1.8));
    m_ui->preview->setTypesetter(typesetter);
    m_ui->source->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->source->setPlainText(latex);
    m_ui->source->moveCursor(QTextCursor::End);
    m_ui->source->installEventFilter(this);
    m_ui->source->setFocus();
    for (const FormulaPalette::Group &group : FormulaPalette::groups())
        addPalette(group);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->source, &QPlainTextEdit::textChanged, this, &FormulaDialog::showFormula);
    if (typesetter)
        connect(typesetter, &Typesetter::progressed, this, &FormulaDialog::showFormula);
    showFormula();
}

FormulaDialog::~FormulaDialog() = default;

QString FormulaDialog::latex() const
{
    return m_ui->source->toPlainText().trimmed();
}

void FormulaDialog::addPalette(const FormulaPalette::Group &group)
{
    auto *list = new QListWidget(this);
    list->setAccessibleName(group.name);
    list->setItemDelegate(new ContentDelegate(m_typesetter, list));
    list->setFont(enlarged(font(), group.areExamplesLatex ? 1.2 : 1.4));
    list->setFrameShape(QFrame::NoFrame);
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setTextElideMode(Qt::ElideNone);
    list->viewport()->setAttribute(Qt::WA_Hover);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    list->installEventFilter(this);
    const int unit = fontMetrics().height();
    for (const FormulaPalette::Piece &piece : group.pieces) {
        auto *item = new QListWidgetItem(group.areExamplesLatex ? piece.name : piece.example, list);
        if (group.areExamplesLatex)
            item->setData(contentRole, QVariant::fromValue(asFormula(piece.example)));
        item->setData(latexRole, piece.latex);
        item->setData(Qt::AccessibleTextRole, piece.name);
        item->setToolTip(piece.name);
        item->setTextAlignment(Qt::AlignCenter);
        item->setSizeHint({group.areExamplesLatex ? unit * 5 : unit * 3, unit * 3});
    }
    connect(list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem *item) { insertPiece(item->data(latexRole).toString()); });
    m_ui->pieces->addTab(list, group.name);
}

/// What was selected fills the piece's first blank, and the next blank is selected.
void FormulaDialog::insertPiece(QString piece)
{
    QTextCursor cursor = m_ui->source->textCursor();
    const int start = cursor.selectionStart();
    if (const qsizetype blank = piece.indexOf(FormulaPalette::blank); blank >= 0 && cursor.hasSelection()) {
        piece.replace(blank, 1, cursor.selectedText());
    } else if (blank == 0 && start > 0 && !m_ui->source->document()->characterAt(start - 1).isSpace()) {
        // A power goes on what has just been typed.
        const QChar last = m_ui->source->document()->characterAt(start - 1);
        if (last.isLetterOrNumber() || QStringView(u")]}|").contains(last))
            piece.remove(0, 1);
    }
    cursor.insertText(piece);
    m_ui->source->setTextCursor(cursor);
    m_ui->source->setFocus();
    cursor.setPosition(start);
    if (piece.contains(FormulaPalette::blank))
        selectBlank(cursor);
}

bool FormulaDialog::selectBlank(const QTextCursor &from, QTextDocument::FindFlags direction)
{
    const QTextCursor found = m_ui->source->document()->find(FormulaPalette::blank, from, direction);
    if (!found.isNull())
        m_ui->source->setTextCursor(found);
    return !found.isNull();
}

// The last picture stays until the next one is ready, so that typing does not flicker.
void FormulaDialog::showFormula()
{
    const Content formula = asFormula(latex());
    const TypesetText text = setWith(m_typesetter, formula);
    if (!text.isComplete() && m_typesetter && !m_ui->preview->text().isEmpty())
        return;
    m_ui->preview->setContent(formula);
    const QString problem = text.errors().value(0);
    m_ui->problem->setVisible(!problem.isEmpty());
    if (problem == m_ui->problem->text())
        return;
    m_ui->problem->setText(problem);
    announce(m_ui->problem, problem);
}

bool FormulaDialog::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    const bool isEnter = key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter;
    if (const auto *list = qobject_cast<QListWidget *>(watched)) {
        if ((!isEnter && key->key() != Qt::Key_Space) || !list->currentItem())
            return false;
        insertPiece(list->currentItem()->data(latexRole).toString());
        return true;
    }
    if (isEnter && !key->modifiers().testFlag(Qt::ShiftModifier)) {
        accept();
        return true;
    }
    const QTextCursor cursor = m_ui->source->textCursor();
    if (key->key() == Qt::Key_Backtab)
        return selectBlank(cursor, QTextDocument::FindBackward);
    if (key->key() != Qt::Key_Tab || (cursor.atEnd() && !cursor.hasSelection()))
        return false;
    // After the last blank comes the end of the formula, outside its braces.
    if (!selectBlank(cursor))
        m_ui->source->moveCursor(QTextCursor::End);
    return true;
}

} // namespace hotseat
