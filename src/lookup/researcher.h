#pragma once

#include "lookup/environment.h"
#include "lookup/lookuptypes.h"

#include <QObject>

namespace hotseat::lookup {

/// Carries out the research for one question at a time, and reports its answer after every reply.
class Researcher : public QObject
{
public:
    enum class Standing { SoFar, Final };
    /// Called on the researcher's thread.
    using Report = std::function<void(int ticket, const LookupAnswer &answer, Standing standing)>;

    /// Drops any earlier question. The ticket comes back with every report on this one.
    virtual void start(int ticket, const LookupQuery &query, const QUrl &apiUrl) = 0;
    virtual void stop() = 0;
};

/// Makes one. It is the entry of a module, so it has a plain name.
extern "C" Researcher *hotseatResearcher(const QString &contact, const LookupEnvironment &environment,
                                         const Researcher::Report &report);

} // namespace hotseat::lookup
