#include "app/program.h"

int main(int argc, char **argv)
{
    return scoutmaster::runProgram(argc, argv, scoutmaster::Front::FRONT);
}
