#include "ui/editor/stagepreview.h"

#include "play/previewscene.h"
#include "storage/builtins.h"
#include "ui/stage/stageview.h"

namespace hotseat {

StagePreview::StagePreview(QWidget *parent)
    : ShowSurface(parent)
    , m_stage(new StageView(this))
    , m_rules(builtInRules().first())
{
    setMotion(0);
    m_stage->setAttribute(Qt::WA_TransparentForMouseEvents);
    setQuestion({});
}

void StagePreview::setTypesetter(Typesetter *typesetter)
{
    m_stage->setTypesetter(typesetter);
}

void StagePreview::setQuestion(const Question &question)
{
    m_stage->setScene(previewScene(question, m_rules));
}

void StagePreview::fitInto(QSize room)
{
    setFixedSize(designSize.scaled(room, Qt::KeepAspectRatio));
}

} // namespace hotseat
