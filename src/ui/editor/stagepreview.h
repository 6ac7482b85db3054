#pragma once

#include "core/question.h"
#include "core/rules.h"
#include "ui/look/showsurface.h"

namespace hotseat {

class StageView;
class Typesetter;

/// The real stage in small, showing the question that is being edited.
class StagePreview : public ShowSurface
{
    Q_OBJECT

public:
    explicit StagePreview(QWidget *parent = nullptr);

    void setTypesetter(Typesetter *typesetter);
    void setQuestion(const Question &question);
    /// Takes the largest size of the stage's shape that has room.
    void fitInto(QSize room);

private:
    StageView *m_stage;
    Rules m_rules;
};

} // namespace hotseat
