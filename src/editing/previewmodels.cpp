#include "editing/previewmodels.h"

#include "editing/editorwording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

Option withPictureNoted(const Option &option)
{
    if (option.picture.isEmpty())
        return option;
    return IncomingQuestionsModel::tr("[Picture] %1").arg(option.wording().plain());
}

Question withPicturesNoted(Question question)
{
    for (QList<Option> *list : {&question.options, &question.terms})
        std::ranges::transform(*list, list->begin(), withPictureNoted);
    return question;
}

} // namespace

void IncomingQuestionsModel::setQuestions(const QList<Question> &questions)
{
    beginResetModel();
    m_questions = questions;
    endResetModel();
}

int IncomingQuestionsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_questions.size());
}

int IncomingQuestionsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant IncomingQuestionsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const QString text = textAt(m_questions[index.row()], index.column()).simplified();
    return role == Qt::DisplayRole || text.isEmpty() ? text : u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
}

QString IncomingQuestionsModel::textAt(const Question &question, int column)
{
    switch (column) {
    case PromptColumn: {
        const QString prompt = withPictureNoted({question.prompt, question.picture}).text.plain();
        return question.sound.isEmpty() ? prompt : tr("[Sound] %1").arg(prompt);
    }
    case KindColumn:
        return kindName(question.kind);
    case AnswerColumn:
        return question.isPlayable() ? withPicturesNoted(question).answerText().plain() : tr("(draft)");
    case OthersColumn: {
        const QList<int> right = question.isPlayable() ? question.rightOptions() : QList<int>();
        QStringList others;
        for (int option = 0; option < question.options.size(); ++option) {
            if (!right.contains(option))
                others.append(withPictureNoted(question.options[option]).text.plain());
        }
        return others.join(u"  ·  "_s);
    }
    case LevelColumn:
        return EditorWording::level(question.level.value_or(0));
    default:
        return question.category;
    }
}

QVariant IncomingQuestionsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return QAbstractTableModel::headerData(section, orientation, role);
    return QStringList{tr("Question"),      tr("Kind"),  tr("Right answer"),
                       tr("Other options"), tr("Level"), tr("Category")}
        .value(section);
}

void ProblemListModel::setProblems(const QList<Problem> &problems)
{
    beginResetModel();
    m_problems = problems;
    endResetModel();
}

int ProblemListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_problems.size());
}

QVariant ProblemListModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const Problem &problem = m_problems[index.row()];
    const QString text =
        (problem.place.isEmpty() ? problem.message : tr("%1: %2").arg(problem.place, problem.message))
            .simplified();
    return role == Qt::DisplayRole ? text : u"<p>%1</p>"_s.arg(text.toHtmlEscaped());
}

} // namespace hotseat
