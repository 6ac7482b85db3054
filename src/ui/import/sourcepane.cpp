#include "ui/import/sourcepane.h"
#include "ui_sourcepane.h"

#include "ui/import/questiondelegate.h"

#include <QScrollBar>

namespace hotseat {

SourcePane::SourcePane(QWidget *parent)
    : QWidget(parent)
    , m_ui(std::make_unique<Ui::SourcePane>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->lines);
    m_ui->lines->setModel(&m_lines);
    m_ui->lines->setItemDelegate(new QuestionDelegate(nullptr, m_ui->lines));
    m_ui->lines->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 4 / 3);
    using enum SourceLine::Role;
    int widestName = 0;
    for (const SourceLine::Role role : {Prompt, RightOption, Explanation, Unused})
        widestName = std::max(widestName, fontMetrics().horizontalAdvance(SourceLineModel::nameOf(role)));
    m_ui->lines->setColumnWidth(SourceLineModel::RoleColumn, widestName + fontMetrics().height());

    connect(m_ui->lines->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        showExamples();
        Q_EMIT lineSelected();
    });
    connect(m_ui->nextUnused, &QAbstractButton::clicked, this, [this] {
        showRow(m_lines.nextUnusedRow(m_ui->lines->currentIndex().row()));
        setFocus();
    });
    connect(m_ui->startsQuestion, &QAbstractButton::clicked, this,
            [this] { giveExample(LineExample::Role::StartsQuestion); });
    connect(m_ui->marksRight, &QAbstractButton::clicked, this,
            [this] { giveExample(LineExample::Role::RightOption); });
    connect(m_ui->takeBack, &QAbstractButton::clicked, this, [this] {
        setFocus();
        m_examples.removeLast();
        showExamples();
        Q_EMIT examplesChanged(m_examples);
    });
    showExamples();
}

SourcePane::~SourcePane() = default;

void SourcePane::setSource(const QList<SourceLine> &lines, const QList<LineExample> &examples)
{
    const int selected = currentLine().line;
    const int top = m_ui->lines->verticalScrollBar()->value();
    m_examples = examples;
    m_lines.setLines(lines);
    if (selected > 0)
        showLine(selected);
    m_ui->lines->verticalScrollBar()->setValue(top);
    const int unused = m_lines.unusedCount();
    m_ui->unused->setText(unused > 0 ? tr("%Ln line(s) not used", nullptr, unused)
                                     : tr("Every line is used"));
    m_ui->nextUnused->setEnabled(unused > 0);
    showExamples();
}

SourceLine SourcePane::currentLine() const
{
    return m_lines.line(m_ui->lines->currentIndex().row());
}

void SourcePane::showQuestion(int question)
{
    if (question != this->question())
        showRow(m_lines.firstRowOfQuestion(question));
}

void SourcePane::showLine(int line)
{
    showRow(m_lines.firstRowFromLine(line));
}

void SourcePane::showRow(int row)
{
    if (row < 0)
        return;
    m_ui->lines->setCurrentIndex(m_lines.index(row, SourceLineModel::TextColumn));
    // A line above it gives the context, and the options below it have the room.
    m_ui->lines->scrollTo(m_lines.index(std::max(0, row - 1), 0), QAbstractItemView::PositionAtTop);
}

void SourcePane::giveExample(LineExample::Role role)
{
    const SourceLine line = currentLine();
    m_examples.removeIf([&line](const LineExample &example) {
        return example.line == line.line && example.text == line.text;
    });
    m_examples.append({role, line.line, line.text});
    setFocus();
    showExamples();
    Q_EMIT examplesChanged(m_examples);
}

void SourcePane::showExamples()
{
    const bool hasLine = m_ui->lines->currentIndex().isValid();
    m_ui->startsQuestion->setEnabled(hasLine);
    m_ui->marksRight->setEnabled(hasLine && currentLine().role != SourceLine::Role::Prompt);
    m_ui->takeBack->setVisible(!m_examples.isEmpty());
    if (m_examples.isEmpty()) {
        m_ui->lesson->setText(tr("Misread? Select one line and say what it is. The rest will follow."));
        return;
    }
    const LineExample &last = m_examples.last();
    m_ui->lesson->setText((last.role == LineExample::Role::StartsQuestion
                               ? tr("Lines like line %1 start a question.")
                               : tr("Options like that in line %1 are right."))
                              .arg(last.line));
}

} // namespace hotseat
