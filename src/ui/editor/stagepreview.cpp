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

void StagePreview::setQuestion(const Question &question)
{
    m_stage->setScene(previewScene(question, m_rules));
}

void StagePreview::resizeEvent(QResizeEvent *event)
{
    setFixedHeight(width() * designSize.height() / designSize.width());
    ShowSurface::resizeEvent(event);
}

} // namespace hotseat
