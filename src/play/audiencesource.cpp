#include "play/audiencesource.h"
