#include "ui/editor/optionfields.h"

#include "formats/sizelimits.h"
#include "ui/editor/contentfield.h"

#include <QBoxLayout>

namespace hotseat {

namespace {

constexpr qsizetype fewestRows = 4;

void writePairs(Question &question, const QList<OptionRow::Entry> &entries)
{
    QList<Option> decoys;
    for (const OptionRow::Entry &entry : entries) {
        if (!entry.term.isBlank()) {
            question.terms.append(entry.term);
            question.options.append(entry.option);
        } else if (!entry.option.isBlank()) {
            decoys.append(entry.option);
        }
    }
    // What is a side of a pair is no decoy, and would not be stored as one.
    decoys.removeIf([&](const Option &decoy) {
        return question.options.contains(decoy) || question.terms.contains(decoy);
    });
    question.options += decoys;
}

} // namespace

OptionFields::OptionFields(QWidget *parent)
    : QWidget(parent)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
}

void OptionFields::setUp(Typesetter *typesetter, QWidget *before)
{
    m_typesetter = typesetter;
    m_lastTabStop = before;
    setCount(fewestRows);
}

void OptionFields::addRow()
{
    const int place = static_cast<int>(m_rows.size());
    auto *row = new OptionRow(place, m_typesetter, this);
    connect(row, &OptionRow::typed, this, [this, place] { Q_EMIT typed(place); });
    connect(row, &OptionRow::pictureReplaced, this, &OptionFields::changed);
    connect(row, &OptionRow::marked, this, [this, place] { takeMark(place); });
    connect(row, &OptionRow::entered, this, [this, place] { goOn(place); });
    connect(row, &OptionRow::moved, this, [this, place](int step) { moveRow(place, step); });
    connect(row, &OptionRow::removed, this, [this, place] { removeRow(place); });
    layout()->addWidget(row);
    for (QWidget *stop : row->tabStops())
        setTabOrder(std::exchange(m_lastTabStop, stop), stop);
    m_rows.append(row);
}

void OptionFields::setCount(qsizetype count)
{
    m_count = std::max(count, fewestRows);
    while (m_rows.size() < m_count)
        addRow();
    for (qsizetype place = 0; place < m_rows.size(); ++place) {
        m_rows[place]->setKind(m_kind);
        m_rows[place]->setReadOnly(m_isReadOnly);
        m_rows[place]->setVisible(place < m_count);
    }
}

OptionFields::Entries OptionFields::entries() const
{
    Entries entries;
    for (const OptionRow *row : m_rows.first(m_count))
        entries.append(row->entry());
    return entries;
}

void OptionFields::setEntries(const Entries &entries)
{
    setCount(entries.size());
    for (qsizetype place = 0; place < m_rows.size(); ++place)
        m_rows[place]->setEntry(entries.value(place));
}

void OptionFields::setQuestion(const Question &question)
{
    m_kind = question.kind;
    const QList<int> right = question.rightOptions();
    Entries entries;
    for (int place = 0; place < question.options.size(); ++place)
        entries.append({question.options[place], question.terms.value(place), right.contains(place)});
    setEntries(entries);
}

void OptionFields::writeTo(Question &question) const
{
    Entries filled = entries();
    while (!filled.isEmpty() && filled.last().isBlank())
        filled.removeLast();
    question.options = question.terms = {};
    question.answer.reset();
    question.answers.clear();
    if (m_kind == QuestionKind::Match) {
        writePairs(question, filled);
        return;
    }
    for (int place = 0; place < filled.size(); ++place) {
        question.options.append(filled[place].option);
        if (filled[place].isRight && m_kind == QuestionKind::Choice)
            question.answer = place;
        else if (filled[place].isRight)
            question.answers.append(place);
    }
}

void OptionFields::setReadOnly(bool isReadOnly)
{
    m_isReadOnly = isReadOnly;
    for (OptionRow *row : std::as_const(m_rows))
        row->setReadOnly(isReadOnly);
}

void OptionFields::focusFirst()
{
    m_rows.first()->firstField()->setFocus(Qt::TabFocusReason);
}

void OptionFields::addOption()
{
    if (m_count < limits::options)
        setCount(m_count + 1);
    m_rows[m_count - 1]->firstField()->setFocus();
}

void OptionFields::markRight(int option)
{
    if (option < m_count)
        m_rows[option]->mark();
}

PictureField *OptionFields::pictureFor(const QWidget *widget) const
{
    for (const OptionRow *row : m_rows) {
        if (row->isAncestorOf(widget))
            return row->pictureFor(widget);
    }
    return nullptr;
}

void OptionFields::takeMark(int row)
{
    if (m_kind == QuestionKind::Choice) {
        for (int place = 0; place < m_rows.size(); ++place)
            m_rows[place]->setRight(place == row);
    }
    Q_EMIT changed();
}

void OptionFields::moveRow(int row, int step)
{
    const int to = row + step;
    if (to < 0 || to >= m_count)
        return;
    const OptionRow::Entry moving = m_rows[row]->entry();
    m_rows[row]->setEntry(m_rows[to]->entry());
    m_rows[to]->setEntry(moving);
    m_rows[to]->firstField()->setFocus();
    Q_EMIT changed();
}

void OptionFields::removeRow(int row)
{
    Entries kept = entries();
    kept.removeAt(row);
    setEntries(kept);
    m_rows[std::min<qsizetype>(row, m_count - 1)]->firstField()->setFocus();
    Q_EMIT changed();
}

void OptionFields::goOn(int row)
{
    const bool endsEarly = row >= 2 && std::ranges::all_of(entries().sliced(row), &OptionRow::Entry::isBlank);
    if (row + 1 < m_count && !endsEarly)
        m_rows[row + 1]->firstField()->setFocus(Qt::TabFocusReason);
    else
        Q_EMIT finished();
}

} // namespace hotseat
