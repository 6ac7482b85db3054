#include "editing/previewmodels.h"

#include "editing/editorwording.h"
#include "typeset/tooltip.h"
#include "typeset/typesettext.h"

using namespace Qt::StringLiterals;

namespace hotseat {

namespace {

Option withPictureNoted(const Option &option)
{
    if (option.picture.isEmpty())
        return option;
    return Content::filledIn(IncomingQuestionsModel::tr("[Picture] %1"), u"%1", option.wording());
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

bool IncomingQuestionsModel::isUsed(Column column) const
{
    return std::ranges::any_of(m_questions, [column](const Question &question) {
        return column == KindColumn ? question.kind != QuestionKind::Choice
                                    : !textAt(question, column).isEmpty();
    });
}

bool IncomingQuestionsModel::hasFormulas() const
{
    const auto hasFormula = [](const Content &text) {
        return text.isRich() && text.markup().contains(u"\\(");
    };
    return std::ranges::any_of(m_questions, [&hasFormula](const Question &question) {
        return hasFormula(question.prompt)
               || std::ranges::any_of(question.options, hasFormula, &Option::text);
    });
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
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != contentRole))
        return {};
    const Content content = textAt(m_questions[index.row()], index.column());
    if (role == contentRole)
        return QVariant::fromValue(content);
    const QString text = content.plain().simplified();
    return role == Qt::DisplayRole ? text : asToolTip(text);
}

Content IncomingQuestionsModel::textAt(const Question &question, int column)
{
    switch (column) {
    case PromptColumn: {
        const Content prompt = withPictureNoted({question.prompt, question.picture}).text;
        return question.sound.isEmpty() ? prompt : Content::filledIn(tr("[Sound] %1"), u"%1", prompt);
    }
    case KindColumn:
        return EditorWording::shortName(question.kind);
    case AnswerColumn:
        return question.isPlayable() ? withPicturesNoted(question).answerText() : tr("(draft)");
    case OthersColumn: {
        const QList<int> right = question.isPlayable() ? question.rightOptions() : QList<int>();
        QList<Content> others;
        for (int option = 0; option < question.options.size(); ++option) {
            if (!right.contains(option))
                others.append(withPictureNoted(question.options[option]).text);
        }
        return Content::joined(others, u"  ·  "_s);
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
    return role == Qt::DisplayRole ? text : asToolTip(text);
}

} // namespace hotseat
