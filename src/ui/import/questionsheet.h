#pragma once

#include "core/backgroundjob.h"
#include "core/question.h"

#include <QTableWidget>

namespace hotseat {

class Typesetter;

/// A question in full, a part to a row, or several side by side with their differences marked.
class QuestionSheet : public QTableWidget
{
    Q_OBJECT

public:
    explicit QuestionSheet(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter);
    void setQuestions(const QList<Question> &questions);
    /// The option that this row shows, or -1.
    int optionAt(int row) const { return m_options.value(row, -1); }

private:
    void showPictures(const QList<std::pair<QTableWidgetItem *, MediaFile>> &pictures);

    QList<int> m_options;
    BackgroundJob m_decoding;
};

} // namespace hotseat
