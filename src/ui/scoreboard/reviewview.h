#pragma once

#include <QListView>

namespace hotseat {

class Typesetter;

/// A ReviewModel as a list that scrolls: each question with its verdict, answer and explanation.
class ReviewView : public QListView
{
    Q_OBJECT

public:
    explicit ReviewView(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter);
    Typesetter *typesetter() const { return m_typesetter; }

private:
    Typesetter *m_typesetter = nullptr;
};

} // namespace hotseat
