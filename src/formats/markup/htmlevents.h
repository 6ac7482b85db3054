#pragma once

#include <QHash>
#include <QString>

namespace hotseat {

struct HtmlTag {
    /// Word's "<![if …]>" and "<![endif]>" arrive as empty elements of this name, with the attribute "test".
    static constexpr QStringView condition = u"word-condition";

    QString name; ///< In lower case, as are the names of its attributes.
    QHash<QString, QString> attributes;

    QString attribute(QStringView wanted) const { return attributes.value(wanted.toString()); }
};

/// Is told what some HTML holds, however sloppy it is. Each element that starts also ends.
class HtmlEvents
{
public:
    virtual ~HtmlEvents() = default;

    virtual void start(const HtmlTag &tag) = 0;
    virtual void end(const QString &name) = 0;
    virtual void text(const QString &characters) = 0;
    virtual void comment(const QString &content) = 0;
    /// Asked after each tag, with a rough measure of the work.
    virtual bool keepGoing(qint64 done, qint64 total) = 0;
};

void walkHtml(QStringView html, HtmlEvents &events);

} // namespace hotseat
