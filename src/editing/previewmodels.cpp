#include "editing/previewmodels.h"

#include "editing/editorwording.h"

using namespace Qt::StringLiterals;

namespace hotseat {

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
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Question &question = m_questions[index.row()];
    switch (index.column()) {
    case PromptColumn:
        return (question.picture.isEmpty() ? question.prompt.plain()
                                           : tr("[Picture] %1").arg(question.prompt.plain()))
            .simplified();
    case AnswerColumn:
        return question.isPlayable() ? question.answerText().plain().simplified() : tr("(draft)");
    case OthersColumn: {
        QStringList others = plainTexts(question.options);
        if (question.isPlayable())
            others.removeAt(*question.answer);
        return others.join(u"  ·  "_s).replace(u'\n', u' ');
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
    return QStringList{tr("Question"), tr("Right answer"), tr("Other options"), tr("Level"), tr("Category")}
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
